#include "client/tunes/load.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "client/tunes/library.hpp"
#include "client/tunes/songbook.hpp"
#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"
#include "shared/tune/note_list.hpp"
#include "shared/tune/read.hpp"

namespace lullaby {
namespace {

// Users' text, cut to fit in a message.
std::string shown(std::string_view text, std::size_t max_bytes) {
  const std::string line = plain_line(text.substr(0, 4 * max_bytes), max_bytes);
  return text.size() > max_bytes ? line + "…" : line;
}

// Reads no further than the limit, since a pipe or a device has no size to ask for.
std::string read_tune_bytes(const std::filesystem::path& path) {
  constexpr std::size_t chunk = 1 << 16;
  std::ifstream file{path, std::ios::binary};
  std::string bytes;
  while (file && bytes.size() <= max_tune_file_bytes) {
    const std::size_t had = bytes.size();
    bytes.resize(had + chunk);
    bytes.resize(had + file.read(&bytes[had], chunk).gcount());
  }
  if (!file && !file.eof()) throw InputError{std::strerror(errno)};
  if (bytes.size() > max_tune_file_bytes) {
    throw InputError{fmt::format("the file is larger than {} MiB", max_tune_file_bytes >> 20)};
  }
  return bytes;
}

Tune read_tune_file(const std::filesystem::path& path, std::string_view pick) {
  try {
    Tune tune = read_any_format(read_tune_bytes(path), pick);
    if (tune.title.empty()) tune.title = path.stem();
    return tune;
  } catch (const InputError& error) {
    throw InputError{fmt::format("{}: {}", shown(path.native(), 300), error.what())};
  }
}

// In typed notes, a dot or a slash is always followed by a digit.
bool looks_like_path(std::string_view source) {
  if (source.find('\n') != std::string_view::npos) return false;
  for (std::size_t i = 0; i + 1 < source.size(); ++i) {
    const auto next = static_cast<unsigned char>(source[i + 1]);
    if ((source[i] == '.' || source[i] == '/') && std::isalpha(next) != 0) return true;
  }
  return false;
}

Tune read_source(const std::string& source, std::string_view pick) {
  if (const Song* song = find_song(source); song != nullptr && !looks_like_path(source)) {
    Tune tune = read_any_format(song->abc, pick);
    tune.title = song->title;
    return tune;
  }
  std::error_code ignored;  // Too long a name, say: then it is no file.
  for (const std::filesystem::path& path :
       {std::filesystem::path{source}, tunes_folder() / source}) {
    if (std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored)) {
      return read_tune_file(path, pick);
    }
  }
  if (looks_like_path(source)) {
    const bool is_folder = std::filesystem::is_directory(source, ignored);
    throw InputError{
        fmt::format("{}: {}", shown(source, 300), is_folder ? "this is a folder" : "no such file")};
  }
  try {
    Tune tune = read_any_format(source, pick);
    if (tune.title.empty()) tune.title = shown(source, 40);
    return tune;
  } catch (const InputError& error) {
    throw InputError{fmt::format("\"{}\": no such file or built-in tune; as notes, {}",
                                 shown(source, 40), error.what())};
  }
}

void check_between(std::string_view name, double value, double low, double high,
                   std::string_view unit) {
  if (!(value >= low && value <= high)) {
    throw InputError{fmt::format("the {} must be from {} to {} {}", name, low, high, unit)};
  }
}

Tune adjusted(const Tune& written, const TuneRequest& request) {
  const double tempo = request.tempo.value_or(100);
  const Seconds delay = request.delay.value_or(usual_lead_in);
  check_between("tempo", tempo, min_tempo_percent, max_tempo_percent, "percent");
  check_between("transposition", request.transpose, -127, 127, "semitones");
  check_between("delay", delay.count(), Seconds{min_lead_in}.count(), Seconds{max_lead_in}.count(),
                "seconds");
  NoteList notes;
  for (const Note& note : written.notes) {
    notes.add(note.onset * (100 / tempo), note.pitch + request.transpose);
  }
  Tune tune = notes.to_tune(written.title);
  tune.lead_in = std::chrono::round<Micros>(delay);
  return tune;
}

}  // namespace

Tune read_tune(const TuneRequest& request) {
  return adjusted(read_source(request.source, request.pick), request);
}

}  // namespace lullaby
