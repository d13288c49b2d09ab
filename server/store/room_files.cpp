#include "server/store/room_files.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>

#include "proto/files.pb.h"
#include "server/store/files.hpp"
#include "shared/room/room_name.hpp"
#include "shared/wire/file_header.hpp"
#include "shared/wire/tune_wire.hpp"

namespace lullaby {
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

template <typename Message>
Message unseal(const FileHeader& header, std::string_view file) {
  pb::Checked checked;
  Message message;
  if (!checked.ParseFromString(std::string{header.body_of(file)}) || checked.payload().empty() ||
      checked.crc32() != crc_of(checked.payload()) || !message.ParseFromString(checked.payload())) {
    throw InputError{"its checksum is wrong"};
  }
  return message;
}

}  // namespace

RoomFiles::RoomFiles(const std::filesystem::path& state_dir, Report report)
    : dir_{state_dir / "rooms"}, report_{std::move(report)} {
  make_private_dir(state_dir);
  make_private_dir(dir_);
}

Keepsake RoomFiles::load(const std::string& room) const {
  Keepsake keepsake;
  const std::string name = escape_room_name(room);
  read(dir_ / (name + ".tune"), [&](std::string_view file) {
    keepsake.score = SharedValue{decode(unseal<pb::Score>(tune_header, file))};
  });
  read(dir_ / (name + ".layout"), [&](std::string_view file) {
    const auto layout = unseal<pb::Layout>(layout_header, file);
    keepsake.layout.cannon_x = layout.cannon_x_mm();
    if (layout.edition() != keepsake.score->edition()) return;
    keepsake.layout.flower_heights.assign(layout.flower_heights_mm().begin(),
                                          layout.flower_heights_mm().end());
  });
  return keepsake;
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

void RoomFiles::save(const std::string& room, const Keepsake& keepsake, bool tune_changed) const {
  const std::string name = escape_room_name(room);
  if (tune_changed) {
    pb::Score score;
    encode(*keepsake.score, score);
    write_whole(dir_ / (name + ".tune"), seal(tune_header, score), Write::replace_durably);
  }
  pb::Layout layout;
  layout.set_edition(keepsake.score->edition());
  layout.set_cannon_x_mm(keepsake.layout.cannon_x);
  layout.mutable_flower_heights_mm()->Add(keepsake.layout.flower_heights.begin(),
                                          keepsake.layout.flower_heights.end());
  write_whole(dir_ / (name + ".layout"), seal(layout_header, layout), Write::replace);
}

bool has_saved_room(const std::filesystem::path& state_dir, const std::string& room) {
  return std::filesystem::exists(state_dir / "rooms" / (escape_room_name(room) + ".layout"));
}

}  // namespace lullaby
