#include "client/ui/app/app.hpp"

#include <utility>

#include "client/ui/input/full_controls.hpp"
#include "client/ui/input/toddler_controls.hpp"

namespace lullaby::client::ui {
namespace {

std::unique_ptr<Controls> controls_for(UiState& ui, bool toddler) {
  if (toddler) return std::make_unique<ToddlerControls>(ui);
  return std::make_unique<FullControls>(ui);
}

}  // namespace

App::App(Platform& platform, RoomSource& source, const AppOptions& options, LocalTime now)
    : ui_{.source = source,
          .platform = platform,
          .picture = &source.advance(now),
          .now = now,
          .sound = options.sound,
          .links = options.links,
          .panel = options.links[0].empty() ? Panel::none : Panel::links},
      controls_{controls_for(ui_, options.toddler)},
      compositor_{platform.surface(), ui_, options.toddler} {}

void App::resize(Vec2 pixels) {
  ui_.layout = layout_for(pixels);
  disturbed_ = true;
}

void App::handle(const InputEvent& event, LocalTime now) {
  ui_.now = now;
  controls_->handle(event);
  disturbed_ = true;
}

void App::post_notice(std::string text) {
  ui_.notices.post(std::move(text), ui_.now);
  disturbed_ = true;
}

bool App::frame(LocalTime now) {
  ui_.now = now;
  controls_->update();
  follow_room();
  compositor_.advance(std::exchange(disturbed_, false));
  if (!std::exchange(stale_, false) && !compositor_.moving()) return false;
  compositor_.draw();
  return true;
}

void App::follow_room() {
  ui_.picture = &ui_.source.advance(ui_.now);
  for (std::string& line : ui_.source.take_notices()) post_notice(std::move(line));
  const std::size_t shown = ui_.notices.shown().size();
  ui_.notices.expire(ui_.now);
  stale_ = stale_ || ui_.notices.shown().size() != shown;

  SoundOutput& output = ui_.platform.sound();
  output.set_volume(ui_.sound.muted ? 0 : ui_.sound.volume_percent / 100.0);
  output.set_offset(ui_.sound.offset);
  output.play(ui_.source.take_sounds());
}

}  // namespace lullaby::client::ui
