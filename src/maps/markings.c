#include "maps/markings.h"

#include <ctype.h>
#include <string.h>

#include "base/words.h"

/* A name in lower case, with a space before each word and after the last: " enemy collision ". */
static Phrase words_of(const char *name)
{
    Phrase words = {" "};
    size_t length = 1;
    for (int before = ' '; *name && length < sizeof words.text - 4;
         before = (unsigned char)*name++) {
        const int letter = (unsigned char)*name;
        if (words.text[length - 1] != ' ' &&
            (!isalpha(letter) || (isupper(letter) && islower(before)))) {
            words.text[length++] = ' ';
        }
        if (isalpha(letter)) {
            words.text[length++] = (char)tolower(letter);
        }
    }
    words.text[length] = words.text[length - 1] == ' ' ? '\0' : ' ';
    return words;
}

/* In these lists, a word that ends in * is a prefix. Any other also matches with a final s. */
static const char SOLID[] = "collid* collis* colis* solid block blocking blocked blocker boundar* "
                            "bound barrier impassable unwalkable nonwalkable unpassable";
static const char WALLS[] = "wall obstacle";
static const char PASSABLE[] =
    "walkable passable nocoll* noncoll* nonblock* noblock* nonsolid unblocked passthrough";
static const char NEGATIONS[] = "no non not without ignore";
static const char OTHERS[] = "enemy enemies mob monster zombie npc boss goblin orc slime skeleton "
                             "spider bat ghost bullet projectile camera trigger sensor zone";
static const char DRESSING[] = "light shadow decor* deco overlay tops";
static const char NOT_WALLS[] =
    "player hero spawn* start item pickup coin gem health ammo powerup checkpoint waypoint portal "
    "warp teleport* floor ground grass path road ladder";
static const char SCENERY[] = "tree rock stone house building fence water cliff table crate barrel "
                              "pillar column furniture door gate";
static const char SIDES[4][12] = {"up top", "right", "down bottom", "left"};
static const char FILLERS[] = "is has can ge tile player up top right down bottom left";

static bool is_listed(const char *word, size_t length, const char *list)
{
    for (size_t size = 0; *list; list += size + (list[size] == ' ')) {
        size = strcspn(list, " ");
        const bool goes_on = list[size - 1] == '*';
        const size_t stem = size - goes_on;
        if (length >= stem && memcmp(word, list, stem) == 0 &&
            (goes_on || length == stem || (length == stem + 1 && word[stem] == 's'))) {
            return true;
        }
    }
    return false;
}

/* How many of the words are in the list, or with NULL how many there are. */
static int count_of(const Phrase *words, const char *list)
{
    int count = 0;
    for (const char *word = words->text + 1; *word; word += strcspn(word, " ") + 1) {
        count += !list || is_listed(word, strcspn(word, " "), list);
    }
    return count;
}

Marking marking_of_name(const char *name)
{
    const Phrase words = words_of(name);
    const bool negated = count_of(&words, NEGATIONS);
    const bool solid = count_of(&words, SOLID);
    const bool wall = count_of(&words, WALLS);
    if (count_of(&words, PASSABLE)) {
        return negated ? MARKED_SOLID : MARKED_OPEN;
    }
    if (count_of(&words, OTHERS) || (negated && (solid || wall))) {
        return MARKED_OPEN;
    }
    if (!solid && count_of(&words, DRESSING)) {
        return MARKED_OPEN;
    }
    if (solid || wall) {
        return solid ? MARKED_SOLID : MARKED_WALL;
    }
    return count_of(&words, SCENERY)     ? MARKED_SCENERY
           : count_of(&words, NOT_WALLS) ? MARKED_OPEN
                                         : UNMARKED;
}

bool rules_out_collision(const char *name)
{
    const Phrase words = words_of(name);
    return marking_of_name(name) == MARKED_OPEN &&
           count_of(&words, PASSABLE) + count_of(&words, OTHERS) + count_of(&words, NEGATIONS) > 0;
}

static bool is_true(const Node *value)
{
    static const char *const falsehoods[] = {"false", "no", "off", "none", "0"};
    return cJSON_IsString(value) ? find_name(NAMES_OF(falsehoods), value->valuestring) < 0
                                 : !cJSON_IsFalse(value) && number_of(value, 1) != 0;
}

static Marking marking_of_property(const Phrase *words, const Node *value)
{
    if (count_of(words, "type class kind") == 1 && count_of(words, NULL) == 1) {
        return cJSON_IsString(value) && marking_of_name(value->valuestring) >= MARKED_WALL
                   ? MARKED_SOLID
                   : UNMARKED;
    }
    const int blocking = count_of(words, SOLID) + count_of(words, WALLS);
    const int passing = count_of(words, PASSABLE);
    const int negations = count_of(words, NEGATIONS);
    if (blocking + passing == 0 ||
        blocking + passing + negations + count_of(words, FILLERS) < count_of(words, NULL)) {
        return UNMARKED;
    }
    return is_true(value) == ((passing + negations) % 2 == 0) ? MARKED_SOLID : MARKED_OPEN;
}

Marking marking_of_properties(const Node *properties, int *sides)
{
    const int all = 0xF;
    int solid_sides = 0;
    bool open = false;
    /* Before Tiled 1.2, JSON had them as the members of an object. */
    for (const Node *item = properties ? properties->child : NULL; item; item = item->next) {
        const Phrase words = words_of(item->string ? item->string : string_in(item, "name"));
        const Marking marking =
            marking_of_property(&words, item->string ? item : member(item, "value"));
        int named = 0;
        for (int side = 0; marking == MARKED_SOLID && side < 4; side++) {
            named |= (count_of(&words, SIDES[side]) > 0) << side;
        }
        solid_sides |= marking != MARKED_SOLID ? 0 : named ? named : all;
        open |= marking == MARKED_OPEN;
    }
    if (sides) {
        *sides = solid_sides == all ? 0 : solid_sides;
    }
    return solid_sides ? MARKED_SOLID : open ? MARKED_OPEN : UNMARKED;
}

int start_rank(const char *name)
{
    const Phrase words = words_of(name);
    const int player = count_of(&words, "player hero") > 0;
    const int start =
        count_of(&words, "start starting spawn spawnpoint startpoint entry entrance") > 0;
    if (count_of(&words, "playerstart playerspawn")) {
        return 3;
    }
    const int rest = count_of(&words, NULL) - player - start -
                     count_of(&words, "point position pos location default main info");
    return rest == 0 ? 2 * player + start : 0;
}
