#include "client/desktop/fonts.hpp"

#include <algorithm>
#include <cmath>

// The assembler copies a file into the program, between the symbols NAME_start and NAME_end.
#define LULLABY_EMBED(name, path)                                                                  \
  asm(".pushsection .rodata\n" #name "_start: .incbin \"" path "\"\n" #name "_end:\n.popsection"); \
  extern "C" __attribute__((visibility("hidden"))) const char name##_start[], name##_end[]

LULLABY_EMBED(lullaby_rounded_font, LULLABY_ROUNDED_FONT);
LULLABY_EMBED(lullaby_wide_ranging_font, LULLABY_WIDE_RANGING_FONT);

namespace lullaby::client::desktop {
namespace {

// Latin letters, dashes and quotation marks.
bool has_rounded_glyph(char32_t c) { return c <= U'ž' || (c >= U'–' && c <= U'…') || c == U'−'; }

}  // namespace

Fonts::Fonts() {
  rounded_.loadFromMemory(lullaby_rounded_font_start,
                          lullaby_rounded_font_end - lullaby_rounded_font_start);
  wide_ranging_.loadFromMemory(lullaby_wide_ranging_font_start,
                               lullaby_wide_ranging_font_end - lullaby_wide_ranging_font_start);
}

sf::Text Fonts::set(std::string_view utf8, int size) const {
  const sf::String text = sf::String::fromUtf8(utf8.begin(), utf8.end());
  return {text, std::ranges::all_of(text, has_rounded_glyph) ? rounded_ : wide_ranging_,
          static_cast<unsigned>(size)};
}

}  // namespace lullaby::client::desktop
