#include "shared/notation/abc/abc.hpp"

#include "shared/base/input_error.hpp"
#include "shared/notation/abc/book.hpp"
#include "shared/notation/abc/grammar.hpp"
#include "shared/notation/abc/lines.hpp"
#include "shared/notation/abc/play_through.hpp"
#include "shared/notation/abc/transcriber.hpp"
#include "shared/tune/text_place.hpp"

namespace lullaby {
namespace abc {
namespace {

// Keeps `place` at what is being read, for the sake of errors.
Sheet transcribe(BookEntry entry, const char*& place) {
  Transcriber transcriber;
  const auto read_field = [&](const Line& line) {
    place = line.text.data();
    transcriber.field(line.field, line.text);
  };
  while (!entry.file_header.empty()) {
    const Line line = take_line(entry.file_header);
    if (line.field == 'L' || line.field == 'M' || line.field == 'I') read_field(line);
  }

  const char* const tune_begins = entry.tune.data();
  bool music_has_begun = false;
  while (!entry.tune.empty()) {
    const Line line = take_line(entry.tune);
    if (line.kind == Line::Kind::blank && music_has_begun) break;
    if (line.kind == Line::Kind::field) read_field(line);
    if (line.kind == Line::Kind::text && transcriber.in_body()) {
      music_has_begun = true;
      read_music(line.text, transcriber, place);
    }
  }
  place = tune_begins;
  if (!transcriber.in_body()) throw InputError{"the tune has no key: put K:C above its notes"};
  return transcriber.finish();
}

}  // namespace
}  // namespace abc

bool looks_like_abc(std::string_view text) {
  while (!text.empty()) {
    const char field = abc::take_line(text).field;
    if (field == 'X' || field == 'K') return true;
  }
  return false;
}

Tune read_abc(std::string_view text, std::string_view pick) {
  const abc::BookEntry entry = abc::find_tune(text, pick);
  const char* place = text.data();
  abc::Sheet sheet;
  try {
    sheet = abc::transcribe(entry, place);
  } catch (const InputError& error) {
    throw error_at(text, place - text.data(), error.what());
  }
  return abc::play_through(sheet);
}

}  // namespace lullaby
