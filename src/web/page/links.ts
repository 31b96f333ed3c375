/**
 * Shareable links. The URL fragment is KIND.VERSION.DATA.end, where DATA is text compressed with
 * zlib and encoded in base 64. The game interprets each kind. A challenge's code is the whole
 * fragment, and is passed to the game unparsed.
 */
import { Unzlib, zlibSync } from "fflate";

import { fromBase64, toBase64 } from "./base64";
import { askForChallenge, isAsking, showLink } from "./dialogs";
import type { Events } from "./events";
import dictionaryText from "./link_dictionary.txt";

const VERSION = 2;
const LONGEST_FRAGMENT = 32_000; // characters
const LONGEST_TEXT = 1 << 20; // bytes
const PIECE = 256; // bytes to inflate at once; each can expand to about a thousand
const CHECKSUM = 4; // bytes at the end of zlib's data

/** zlib's preset dictionary, from the largest bundled scenes. Changing it breaks existing links. */
const DICTIONARY = new TextEncoder().encode(dictionaryText);

/** A message may leave its own punctuation after the end. */
const FORM = /^([a-z]+)\.(\d+)\.([\w+=-]*)\.end\W*$/;

const CUT = "it is cut short. Ask for it again, and copy all of it.";
const DAMAGED = "it is damaged, or Leeway did not make it.";
const TOO_LARGE = "it is too large. Ask for the scene as a file.";

class BadLink extends Error {}

/** Chat apps take an underscore for italics, and stop a link at some 300 unbroken letters. */
function pack(kind: string, text: Uint8Array): string {
  const base64 = toBase64(zlibSync(text, { level: 9, dictionary: DICTIONARY }));
  const data = base64.replaceAll("/", "-").replaceAll("=", "");
  return `${kind}.${VERSION}.${data.replace(/.{60}(?=.)/g, "$&=")}.end`;
}

/** Decompresses at most LONGEST_TEXT bytes, to guard against a decompression bomb. */
function inflate(packed: Uint8Array, dictionary?: Uint8Array): Uint8Array {
  const text = new Uint8Array(LONGEST_TEXT);
  let size = 0;
  const inflater = new Unzlib({ dictionary }, (piece) => {
    if (size + piece.length > LONGEST_TEXT) {
      throw new BadLink(TOO_LARGE);
    }
    text.set(piece, size);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  // fflate writes zlib's checksum, but does not check it.
  const again = zlibSync(text.subarray(0, size), { level: 0 });
  if (again.subarray(-CHECKSUM).join() !== packed.subarray(-CHECKSUM).join()) {
    throw new BadLink(DAMAGED);
  }
  return text.subarray(0, size);
}

function decode(version: number, data: string): string {
  return new TextDecoder().decode(
    version === 1
      ? inflate(fromBase64(data.replaceAll("-", "+").replaceAll("_", "/")))
      : inflate(fromBase64(data.replaceAll("-", "/").replaceAll("=", "")), DICTIONARY),
  );
}

function unpack(fragment: string): { kind: string; text: string } {
  const unwrapped = fragment
    .replace(/%(20|0A|0D|22|3E)/gi, "") // spaces, line breaks, quotes and ">" added by mail
    .replace(/%(2B|3D)/gi, decodeURIComponent);
  if (unwrapped.length > LONGEST_FRAGMENT) {
    throw new BadLink(TOO_LARGE);
  }
  if (Number(/^[a-z]+\.(\d+)\./.exec(unwrapped)?.[1]) > VERSION) {
    throw new BadLink("a later version of Leeway made it.");
  }
  const [, kind, version, data] = FORM.exec(unwrapped) ?? [];
  if (kind === undefined || data === undefined) {
    throw new BadLink(/^[a-z]+\.[\w.+=-]*$/.test(unwrapped) ? CUT : DAMAGED);
  }
  const text = decode(Number(version), data);
  if (text.includes("\0")) {
    throw new BadLink(DAMAGED);
  }
  return { kind, text };
}

/** Sends the game the link or challenge in the URL's fragment, if there is one. */
export function openLink(events: Events): void {
  if (location.hash.length <= 1) {
    return;
  }
  if (location.hash.startsWith("#leeway.")) {
    events.add({ name: "paste", text: location.hash });
    return;
  }
  try {
    const { kind, text } = unpack(location.hash.slice(1));
    events.add({ name: "link", text, detail: kind });
  } catch (error) {
    events.warn(
      `This link cannot be opened: ${error instanceof BadLink ? error.message : DAMAGED}`,
    );
  }
}

/** Copies a link with this fragment to the clipboard. `what` names the content in the message. */
export async function copyFragment(fragment: string, what: string, events: Events): Promise<void> {
  const link = `${location.href.replace(/#.*/, "")}#${fragment}`;
  const reach = location.protocol === "file:" ? " It names this file, so it works only here." : "";
  try {
    await navigator.clipboard.writeText(link);
    events.add({ name: "news", text: `Copied a link to this ${what}.${reach}` });
  } catch {
    showLink(link); // a frame, or a page that is not on https, may be denied the clipboard
  }
}

export async function copyLink(kind: string, text: string, events: Events): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  const fragment = bytes.length > LONGEST_TEXT ? undefined : pack(kind, bytes);
  if (!fragment || fragment.length > LONGEST_FRAGMENT) {
    events.warn(`This ${kind} is too large for a link. Save it, and send the file.`);
    return;
  }
  await copyFragment(fragment, kind, events);
}

export function listenForPastes(events: Events): void {
  addEventListener("paste", (event) => {
    if (!isAsking()) {
      events.send({ name: "paste", text: event.clipboardData?.getData("text") });
    }
  });
}

/** A page may not read the clipboard unasked, and a phone has no keys to paste with. */
export async function pasteChallenge(events: Events): Promise<void> {
  const text = await askForChallenge();
  if (text) {
    events.send({ name: "paste", text });
  }
}
