// Emulated touch in Chromium, with several fingers at once.

export class Fingers {
  static async on(player) {
    return new Fingers(player, await player.page.createCDPSession());
  }

  constructor(player, session) {
    this.player = player;
    this.session = session;
    this.points = new Map();
  }

  send(type, touchPoints = [...this.points.values()]) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  down(id, { x, y }) {
    this.points.set(id, { id, x, y });
    return this.send("touchStart");
  }

  move(id, { x, y }) {
    this.points.set(id, { id, x, y });
    return this.send("touchMove");
  }

  up(id) {
    const point = this.points.get(id);
    this.points.delete(id);
    return this.send("touchEnd", [point]);
  }

  async tap(point) {
    await this.down(9, point);
    await this.up(9);
  }

  async tapButton(label) {
    await this.player.rest();
    const { buttons } = await this.player.until((state) => label in state.buttons);
    await this.tap(buttons[label]);
  }

  /** It rests before it lifts, so that it is no flick. */
  async drag(from, by) {
    await this.down(9, from);
    await this.move(9, { x: from.x + by.x / 2, y: from.y + by.y / 2 });
    await this.move(9, { x: from.x + by.x, y: from.y + by.y });
    await this.player.frames(12);
    await this.up(9);
  }

  /** Scrolls until a row is well in view, and returns it. */
  async find(label) {
    const { rows } = await this.player.state();
    const shown = rows.filter((row) => row.height > 0 && row.label);
    const place = rows.findIndex((row) => row.label === label);
    if (place < 0) {
      throw new Error(`there is no row "${label}" among ${rows.map((row) => row.label)}`);
    }
    if (rows[place].height > 0) {
      return rows[place];
    }
    const middle = shown[Math.floor(shown.length / 2)];
    const way = place < rows.indexOf(middle) ? 1 : -1;
    await this.drag({ x: middle.x + 60, y: middle.y + 10 }, { x: 0, y: 140 * way });
    return this.find(label);
  }

  async choose(label) {
    const row = await this.find(label);
    await this.tap({ x: row.x + row.width / 2, y: row.y + row.height / 2 });
    await this.player.rest();
  }
}
