#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "client/ui/art/palette.hpp"
#include "client/ui/panels/panels.hpp"
#include "client/ui/state/ui_state.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace lullaby::client::ui {
namespace {

// Lines on a pill, in the middle of the screen's width.
struct Message {
  std::vector<std::string> lines;
  double size = 0;

  [[nodiscard]] double pitch() const { return size + 6; }
  [[nodiscard]] double height() const { return pitch() * static_cast<double>(lines.size()) + 10; }
};

double message_size(const ScreenLayout& layout) {
  return std::min(layout.room().x, layout.room().y) < 440 ? 14 : 17;
}

double message_width(const ScreenLayout& layout) { return layout.room().x - 52; }

Box draw_message(const DrawContext& ctx, const Message& message, double top, Colour ground,
                 Colour ink) {
  Canvas& canvas = ctx.canvas;
  double width = 0;
  for (const std::string& line : message.lines)
    width = std::max(width, canvas.text_width(line, message.size));
  const double middle = ctx.ui.layout.room().x / 2;
  const Box box = box_at({middle - width / 2 - 16, top}, {width + 32, message.height()});
  canvas.fill(rounded(box, 15), ground);
  double y = top + 5 + message.pitch() / 2;
  for (const std::string& line : message.lines) {
    canvas.text(line, {middle, y}, {message.size, ink, Align::centre});
    y += message.pitch();
  }
  return box;
}

}  // namespace

double draw_shot_report(const DrawContext& ctx, const ShotPicture& shot, double top) {
  Message report{{fmt::format("{:g}° at {:g} m/s", shot.aim.degrees, shot.aim.speed)},
                 message_size(ctx.ui.layout)};
  std::string spoken = report.lines.front();
  if (const auto& measured = shot.measured) {
    // A line breaks only between figures.
    for (const std::string& figure :
         {fmt::format("range {:.2f} m", measured->range),
          fmt::format("apex {:.2f} m", measured->apex),
          fmt::format("flight time {:.2f} s", measured->flight_time.count())}) {
      spoken += ", " + figure;
      std::string longer = report.lines.back() + "  ·  " + figure;
      if (ctx.canvas.text_width(longer, report.size) <= message_width(ctx.ui.layout)) {
        report.lines.back() = std::move(longer);
      } else {
        report.lines.push_back(figure);
      }
    }
  }
  const Box box = draw_message(ctx, report, top, palette::cream.faded(0.94), palette::plum);
  ctx.read_out(box, spoken);
  return box.high.y;
}

// The oldest give way if there is no room between top and bottom, but never the latest.
void draw_notices(const DrawContext& ctx, double top, double bottom) {
  constexpr double gap = 6;
  const ScreenLayout& layout = ctx.ui.layout;
  const std::vector<Notice>& notices = ctx.ui.notices.shown();
  std::vector<Message> messages;
  double room = bottom - top;
  while (messages.size() < notices.size()) {
    const Notice& notice = notices[notices.size() - messages.size() - 1];
    Message message{{}, message_size(layout)};
    const auto most_lines = static_cast<int>((layout.floor - top - 10) / message.pitch());
    message.lines = wrapped(ctx.canvas, notice.text, message.size,
                            std::min(message_width(layout), 640.0), most_lines);
    if (message.height() > room && !messages.empty()) break;
    room -= message.height() + gap;
    messages.push_back(std::move(message));
  }
  for (; !messages.empty(); messages.pop_back()) {
    const Notice& notice = notices[notices.size() - messages.size()];
    const double opacity = ease((notice.until - ctx.ui.now) / Seconds{0.4});
    const Box box =
        draw_message(ctx, messages.back(), top, mix(dusk_glass, palette::night, 0.8).faded(opacity),
                     palette::cream.faded(opacity));
    ctx.read_out(box, notice.text);
    top = box.high.y + gap;
  }
}

}  // namespace lullaby::client::ui
