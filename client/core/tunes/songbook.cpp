#include "client/core/tunes/songbook.hpp"

#include <string>

#include "shared/tune/search_key.hpp"

namespace lullaby::client {
namespace {

constexpr Song songs[]{
    {"twinkle", "Twinkle Twinkle Little Star", R"(
        M:4/4
        L:1/4
        Q:1/4=132
        K:C
        C C G G | A A G2 | F F E E | D D C2 |
        G G F F | E E D2 | G G F F | E E D2 |
        C C G G | A A G2 | F F E E | D D C2 |])"},
    {"brahms", "Brahms' Lullaby", R"(
        M:3/4
        L:1/8
        Q:1/4=92
        K:Eb
        G G | B3 G G2 | B4
        G B | e2 d3 c | c2 B2
        F G | A2 F2 F G | A4
        F A | d c B2 d2 | e4
        E E | e4 c A | B4 G E | A2 B2 c2 | B4
        E E | e4 c A | B4 G E | A2 G2 F2 | E4 |])"},
    {"frere-jacques", "Frère Jacques", R"(
        M:4/4
        L:1/4
        Q:1/4=120
        K:F
        |: F G A F :|
        |: A B c2 :|
        |: c/d/ c/B/ A F :|
        |: F C F2 :|)"},
    {"rock-a-bye", "Rock-a-bye Baby", R"(
        M:3/4
        L:1/4
        Q:1/4=120
        K:C
        E G e | d2 c | E G c | B3 |
        F G f | e2 d | d c A | G3 |
        E G e | d2 c | E G c | B2 A |
        G c f | e2 c | d A B | c3 |])"},
    {"all-through-the-night", "All Through the Night", R"(
        M:4/4
        L:1/4
        Q:1/4=100
        K:G
        |: G>F E G | A>G F D | E2 F>F | G4 :|
        c B c d | e>d c B | c B A G | B>A G F |
        G>F E G | A>G F D | E2 F>F | G4 |])"},
    {"au-clair-de-la-lune", "Au clair de la lune", R"(
        M:4/4
        L:1/4
        Q:1/4=126
        K:G
        |: G G G A | B2 A2 | G B A A | G4 :|
        A A A A | E2 E2 | A G F E | D4 |
        G G G A | B2 A2 | G B A A | G4 |])"},
    {"schlaf-kindlein", "Schlaf, Kindlein, schlaf", R"(
        M:2/4
        L:1/8
        Q:1/4=66
        K:F
        A2 G G | F3
        C | A A G G | F3
        F | B B G G | c c A
        A | B B G G | c c A2 |
        B2 G G | F4 |])"},
    {"silent-night", "Silent Night", R"(
        M:6/8
        L:1/8
        Q:3/8=42
        K:C
        G>A G E3 | G>A G E3 |
        d2 d B3 | c2 c G3 |
        A2 A c>B A | G>A G E3 |
        A2 A c>B A | G>A G E3 |
        d2 d f>d B | c3 e3 |
        c G E G>F D | C6 |])"},
    {"mary", "Mary Had a Little Lamb", R"(
        M:2/4
        L:1/8
        Q:1/4=76
        K:G
        B>A G A | B B B2 | A A A2 | B d d2 |
        B>A G A | B B B B | A A B A | G4 |])"},
    {"row-your-boat", "Row, Row, Row Your Boat", R"(
        M:6/8
        L:1/8
        Q:3/8=84
        K:C
        C3 C3 | C2 D E3 |
        E2 D E2 F | G6 |
        c c c G G G | E E E C C C |
        G2 F E2 D | C6 |])"},
    {"london-bridge", "London Bridge Is Falling Down", R"(
        M:2/4
        L:1/8
        Q:1/4=80
        K:D
        A>B A G | F G A2 | E F G2 | F G A2 |
        A>B A G | F G A2 | E2 A2 | F D3 |])"},
    {"old-macdonald", "Old MacDonald Had a Farm", R"(
        M:4/4
        L:1/4
        Q:1/4=152
        K:G
        G G G D | E E D2 | B B A A | G3
        D | G G G D | E E D2 | B B A A | G3
        D/D/ | G G G D/D/ | G G G2 |
        G/G/ G G/G/ G | G/G/G/G/ G G |
        G G G D | E E D2 | B B A A | G4 |])"},
};

}  // namespace

std::span<const Song> songbook() { return songs; }

const Song* find_song(std::string_view name) {
  const std::string key = search_key(name);
  for (const Song& song : songs) {
    if (key == search_key(song.name) || key == search_key(song.title)) return &song;
  }
  return nullptr;
}

}  // namespace lullaby::client
