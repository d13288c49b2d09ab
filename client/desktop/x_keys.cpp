// SFML names a key by what XLookupKeysym() says, and its events carry no key code. On a Russian or
// Greek layout the letters then have no names at all, and on a French one two digits have the wrong
// ones. So the program supplies that function. Typed text is looked up by another, and is
// untouched.

#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include <array>
#include <string_view>

namespace lullaby::client::desktop {
namespace {

KeySym symbol_on(const XKeyEvent& key, int layout, unsigned modifiers = 0) {
  KeySym symbol = NoSymbol;
  unsigned consumed = 0;
  XkbLookupKeySym(key.display, key.keycode, XkbBuildCoreState(modifiers, layout), &consumed,
                  &symbol);
  return symbol;
}

bool of_another_alphabet(KeySym symbol) {
  constexpr KeySym unicode = 0x1000000;
  constexpr KeySym first_greek = 0x370;
  constexpr KeySym first_kana = 0x4a1;  // Then come Arabic, Cyrillic, Greek, Hebrew and Thai.
  constexpr KeySym last_hangul = 0xeff;
  return (symbol >= first_kana && symbol <= last_hangul) ||
         (symbol >= unicode + first_greek && symbol <= unicode + 0xffff);
}

// Keyboards for other alphabets carry the American letters as well.
KeySym american_symbol(unsigned key_code) {
  struct Row {
    unsigned first_code;
    std::string_view symbols;
  };
  constexpr std::array<Row, 4> rows{
      {{10, "1234567890"}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}}};
  for (const auto& [first_code, symbols] : rows) {
    if (key_code - first_code < symbols.size()) return symbols[key_code - first_code];
  }
  return NoSymbol;
}

KeySym name_of(const XKeyEvent& key) {
  const int layout = static_cast<int>(XkbGroupForCoreState(key.state));
  const KeySym shifted = symbol_on(key, layout, ShiftMask);
  if (shifted >= XK_0 && shifted <= XK_9) return shifted;
  const KeySym plain = symbol_on(key, layout);
  if (!of_another_alphabet(plain)) return plain;
  // Someone who also has a Latin layout knows where its letters are.
  for (int other = 0; other < XkbNumKbdGroups; ++other) {
    if (const KeySym latin = symbol_on(key, other); latin >= XK_space && latin <= XK_ydiaeresis) {
      return latin;
    }
  }
  return american_symbol(key.keycode);
}

}  // namespace
}  // namespace lullaby::client::desktop

KeySym XLookupKeysym(XKeyEvent* key, int /*index*/) {
  return lullaby::client::desktop::name_of(*key);
}
