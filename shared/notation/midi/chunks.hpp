#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "shared/notation/midi/byte_reader.hpp"
#include "shared/tune/remarks.hpp"

namespace lullaby::midi {

// Whether so many bytes lead to another chunk, or exactly to the end.
[[nodiscard]] bool ends_at_chunk(std::string_view bytes, std::size_t size);

// Calls read() with each track, which is to stop after the event that ends the track. Many programs
// state lengths wrongly, so that event counts for more. Throws InputError if a track is cut short.
void read_tracks(ByteReader file, Remarks& remarks, const std::function<void(ByteReader&)>& read);

}  // namespace lullaby::midi
