#include "client/ui/input/open_file.hpp"

#include <fmt/format.h>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/core/tunes/tune_request.hpp"
#include "client/ui/platform/platform.hpp"
#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby::client::ui {
namespace {

// So that a tune can be read before it is kept.
class OneFile final : public TuneStorage {
 public:
  explicit OneFile(const std::string& bytes) : bytes_{bytes} {}

  [[nodiscard]] std::vector<std::string> paths() const override { return {}; }
  [[nodiscard]] std::optional<std::string> read(const std::string& /*path*/) const override {
    return bytes_;
  }
  [[nodiscard]] std::string advice() const override { return {}; }

 private:
  const std::string& bytes_;
};

void open_replay(UiState& ui, const std::string& name, std::string bytes) try {
  if (bytes.size() > max_recording_bytes) throw InputError{"it is larger than 1 GiB"};
  ui.source.replay(Recording{std::move(bytes)});
  ui.scene = Scene::garden;
} catch (const InputError& error) {
  throw InputError{fmt::format("{}: {}", name, error.what())};
}

void open_tune(UiState& ui, const std::string& name, const std::string& bytes) {
  Arrangement arrangement = arrange(read_tune_file(name, OneFile{bytes}));
  ui.platform.keep_tune(name, bytes);
  if (!ui.is_player()) return ui.notices.post(name + " is kept with your tunes.", ui.now);
  for (std::string& remark : arrangement.remarks) ui.notices.post(std::move(remark), ui.now);
  ui.submit(ChooseTune{std::make_shared<const Tune>(std::move(arrangement.tune))});
}

}  // namespace

void open_file(UiState& ui, const std::string& name, std::string bytes) try {
  if (recording_header.begins(bytes)) {
    open_replay(ui, name, std::move(bytes));
  } else {
    open_tune(ui, name, bytes);
  }
  ui.panel = Panel::none;
  ui.complaint.clear();
} catch (const InputError& error) {
  ui.notices.post(fmt::format("Cannot open {}", error.what()), ui.now);
}

}  // namespace lullaby::client::ui
