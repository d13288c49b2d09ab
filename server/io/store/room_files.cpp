#include "server/io/store/room_files.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>

#include "proto/files.pb.h"
#include "server/io/store/files.hpp"
#include "shared/room/room_name.hpp"
#include "shared/wire/file_header.hpp"
#include "shared/wire/tune_wire.hpp"

namespace lullaby::server {
namespace {

constexpr FileHeader tune_header{"tune", 1};
constexpr FileHeader layout_header{"layout", 1};

std::uint32_t crc_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

std::string seal(const FileHeader& header, const google::protobuf::MessageLite& message) {
  pb::Checked checked;
  checked.set_payload(message.SerializeAsString());
  checked.set_crc32(crc_of(checked.payload()));
  return header.line() + checked.SerializeAsString();
}

std::string checked_payload(const FileHeader& header, std::string_view file) {
  pb::Checked checked;
  if (!checked.ParseFromString(std::string{header.body_of(file)}) || checked.payload().empty() ||
      checked.crc32() != crc_of(checked.payload())) {
    throw InputError{"its checksum is wrong"};
  }
  return checked.payload();
}

template <typename Message>
Message unseal(const FileHeader& header, std::string_view file) {
  Message message;
  if (!message.ParseFromString(checked_payload(header, file))) throw InputError{"it is garbled"};
  return message;
}

bool is_whole(const std::filesystem::path& file) try {
  const FileHeader& header = file.extension() == ".tune" ? tune_header : layout_header;
  checked_payload(header, read_whole(file).value_or(""));
  return true;
} catch (const NewerFormat&) {
  return true;
} catch (const InputError&) {
  return false;
}

std::filesystem::path rooms_folder(const std::filesystem::path& state_dir) {
  make_private_dir(state_dir);
  make_private_dir(state_dir / "rooms");
  return state_dir / "rooms";
}

}  // namespace

RoomFiles::RoomFiles(const std::filesystem::path& state_dir, Report report)
    : dir_{rooms_folder(state_dir)}, report_{std::move(report)}, writer_{dir_, is_whole} {}

bool RoomFiles::restore_folder() const {
  make_private_dir(dir_.parent_path());
  return make_private_dir(dir_);
}

std::set<std::string> RoomFiles::escaped_names() const {
  std::set<std::string> names;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator{dir_}) {
    if (entry.path().extension() == ".layout") names.insert(entry.path().stem());
  }
  return names;
}

SavedRoom RoomFiles::fetch(const std::string& room) const {
  SavedRoom saved;
  const std::string name = escape_room_name(room);
  read(dir_ / (name + ".tune"), [&](std::string_view file) {
    saved.score = SharedValue{decode(unseal<pb::Score>(tune_header, file))};
  });
  read(dir_ / (name + ".layout"), [&](std::string_view file) {
    const auto layout = unseal<pb::Layout>(layout_header, file);
    saved.positions.cannon_x = layout.cannon_x_mm();
    if (layout.edition() != saved.score->edition()) return;
    saved.positions.flower_heights.assign(layout.flower_heights_mm().begin(),
                                          layout.flower_heights_mm().end());
    saved.date = std::chrono::sys_seconds{std::chrono::seconds{layout.date()}};
    for (const pb::Layout::Bookmark& entry : layout.bookmarks()) {
      saved.bookmarks.push_back({Ticks{entry.ticks_into_tune()},
                                 static_cast<int>(entry.next_note()),
                                 static_cast<Seat>(entry.performer())});
    }
  });
  return saved;
}

void RoomFiles::read(const std::filesystem::path& file,
                     const std::function<void(std::string_view)>& parse) const {
  const std::optional<std::string> bytes = read_whole(file);
  if (!bytes) return;
  try {
    parse(*bytes);
  } catch (const NewerFormat& error) {
    throw NewerFormat{fmt::format("cannot read {}: {}", file.string(), error.what())};
  } catch (const InputError& error) {
    const std::string aside = fmt::format("{}.damaged-{:08x}", file.string(), crc_of(*bytes));
    std::filesystem::rename(file, aside);
    report_(fmt::format("{} is damaged ({}); kept as {}", file.string(), error.what(), aside));
  }
}

void RoomFiles::save(const std::string& room, const SavedRoom& saved, bool tune_changed) {
  const std::string name = escape_room_name(room);
  const std::filesystem::path tune_file = dir_ / (name + ".tune");
  if (tune_changed || (saved.score->edition() != 0 && !std::filesystem::exists(tune_file))) {
    pb::Score score;
    encode(*saved.score, score);
    writer_.write(tune_file, seal(tune_header, score));
  }
  pb::Layout layout;
  layout.set_edition(saved.score->edition());
  layout.set_cannon_x_mm(saved.positions.cannon_x);
  layout.mutable_flower_heights_mm()->Add(saved.positions.flower_heights.begin(),
                                          saved.positions.flower_heights.end());
  layout.set_date(saved.date.time_since_epoch().count());
  for (const Bookmark& bookmark : saved.bookmarks) {
    pb::Layout::Bookmark& entry = *layout.add_bookmarks();
    entry.set_ticks_into_tune(static_cast<std::uint32_t>(bookmark.played.count()));
    entry.set_next_note(bookmark.next_note);
    entry.set_performer(bookmark.performer);
  }
  writer_.write(dir_ / (name + ".layout"), seal(layout_header, layout));
}

bool has_saved_room(const std::filesystem::path& state_dir, const std::string& room) {
  return std::filesystem::exists(state_dir / "rooms" / (escape_room_name(room) + ".layout"));
}

}  // namespace lullaby::server
