#include "shared/notation/midi/chunks.hpp"

#include <algorithm>
#include <optional>

namespace lullaby::midi {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunk_head_size = 8;

// Of a whole chunk of any kind, if the bytes begin with one.
std::optional<std::size_t> chunk_size(std::string_view bytes) {
  if (bytes.size() < chunk_head_size) return std::nullopt;
  ByteReader chunk{bytes};
  const bool named =
      std::ranges::all_of(chunk.bytes(4), [](char c) { return c >= ' ' && c <= '~'; });
  const std::size_t size = chunk.big_endian(4);
  if (!named || size > chunk.rest().size()) return std::nullopt;
  return chunk_head_size + size;
}

std::string_view until_next_track(std::string_view bytes) {
  return bytes.substr(0, bytes.find("MTrk"));
}

// How far the events of a track may run.
std::size_t room_for_track(std::string_view bytes, std::size_t stated) {
  if (ends_at_chunk(bytes, stated)) return stated;
  const std::string_view room = until_next_track(bytes);
  if (room.find("\xff\x2f\0"sv) != std::string_view::npos) return room.size();
  return room.size() < bytes.size() ? std::min(room.size(), stated) : stated;
}

}  // namespace

bool ends_at_chunk(std::string_view bytes, std::size_t size) {
  if (size >= bytes.size()) return size == bytes.size();
  return bytes.substr(size).starts_with("MTrk") || chunk_size(bytes.substr(size));
}

void read_tracks(ByteReader file, Remarks& remarks, const std::function<void(ByteReader&)>& read) {
  while (!file.rest().empty()) {
    const std::string_view rest = file.rest();
    if (rest.starts_with("MThd"))
      return remarks.add("Skipped a second file joined to the first", rest);
    if (rest.starts_with("MTrk")) {
      file.bytes(4);
      const std::size_t stated = file.big_endian(4);
      ByteReader track = ByteReader{file}.part(room_for_track(file.rest(), stated), "track");
      read(track);
      if (file.bytes(track.rest().data() - file.rest().data()).size() != stated) {
        remarks.add("Read a track to its end, though its stated length is wrong", rest);
      }
    } else if (const std::optional<std::size_t> size = chunk_size(rest)) {
      file.bytes(*size);
    } else if (file.bytes(until_next_track(rest).size()).find_first_not_of("\0\x1a\r\n \xff"sv) !=
               std::string_view::npos) {
      remarks.add("Skipped bytes that belong to no track", rest);
    }
  }
}

}  // namespace lullaby::midi
