#include "client/ui/app/app.hpp"

#include <optional>
#include <utility>

#include "client/ui/input/full_controls.hpp"
#include "client/ui/input/open_file.hpp"
#include "client/ui/input/toddler_controls.hpp"

namespace lullaby::client::ui {
namespace {

std::unique_ptr<Controls> controls_for(UiState& ui, bool toddler) {
  if (toddler) return std::make_unique<ToddlerControls>(ui);
  return std::make_unique<FullControls>(ui);
}

}  // namespace

App::App(Platform& platform, RoomSource& source, const AppOptions& options, LocalTime now)
    : source_{source},
      ui_{.source = source_,
          .platform = platform,
          .picture = &source_.advance(now),
          .now = now,
          .sound = options.sound,
          .toddler = options.toddler,
          .shared = options.shared,
          .name = options.name,
          .panel = options.shared && options.invite_first ? Panel::links : Panel::none},
      controls_{controls_for(ui_, options.toddler)},
      compositor_{platform.surface(), ui_} {}

void App::resize(const Screen& screen) {
  ui_.layout = layout_for(screen);
  if (screen.touch) ui_.pointer = no_pointer;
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

void App::open_file(std::string name, std::string bytes, LocalTime now) {
  ui_.now = now;
  name.erase(0, name.rfind('/') + 1);
  if (!ui_.toddler) ui::open_file(ui_, name, std::move(bytes));
  disturbed_ = true;
}

bool App::frame(LocalTime now) {
  step(now);
  if (!std::exchange(stale_, false)) return false;
  compositor_.draw();
  return true;
}

void App::step(LocalTime now) {
  ui_.now = now;
  controls_->update();
  follow_room();
  follow_invitation();
  compositor_.advance(std::exchange(disturbed_, false));
  stale_ = stale_ || compositor_.moving();
}

void App::forget_textures() {
  compositor_.forget_textures();
  stale_ = true;
}

// It is asked for again and again, since the links may be revoked while they show.
void App::follow_invitation() {
  if (ui_.panel != Panel::links || ui_.picture->presence != Presence::present) {
    invite_at_ = ui_.now;
    return;
  }
  RoomSource& room = source_.room();
  if (ui_.now >= invite_at_) {
    room.request_invitation(ui_.now);
    invite_at_ = ui_.now + 2s;
  }
  std::optional<Invitation> latest = room.invitation();
  if (!latest || (ui_.invitation && ui_.invitation->play.url == latest->play.url &&
                  ui_.invitation->watch.url == latest->watch.url)) {
    return;
  }
  ui_.invitation = std::move(latest);
  stale_ = true;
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
