#include "client/ui/widgets/draw_context.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {
namespace {

Box on_screen(const DrawContext& ctx, Box area) {
  const auto pixel = [&ctx](Vec2 point) {
    const Vec2 p = ctx.canvas.lens().to_pixels(point);
    const Vec2 most = ctx.ui.layout.pixels;
    return Vec2{std::clamp(p.x, 0.0, most.x), std::clamp(p.y, 0.0, most.y)};
  };
  return bounds_of({pixel(area.low), pixel(area.high)});
}

}  // namespace

bool DrawContext::offer(Box area, UiAction action, std::string_view detail) const {
  return offer_as(Hotspot::Kind::button, area, action, detail).area.contains(ui.pointer);
}

Hotspot& DrawContext::offer_as(Hotspot::Kind kind, Box area, UiAction action,
                               std::string_view detail) const {
  std::string label{info_of(action.id).name};
  if (!label.empty() && !detail.empty()) label += ": ";
  label += detail;
  hotspots.push_back({on_screen(*this, area), action, kind, std::move(label)});
  return hotspots.back();
}

void DrawContext::obscure(Box area, UiAction action) const {
  const Box pixels = on_screen(*this, area);
  std::erase_if(hotspots, [&pixels](const Hotspot& spot) {
    return spot.kind != Hotspot::Kind::scenery && spot.area.overlaps(pixels);
  });
  hotspots.push_back({pixels, action, Hotspot::Kind::scenery});
}

void DrawContext::read_out(Box area, std::string_view text) const {
  if (!text.empty()) offer_as(Hotspot::Kind::text, area, {}, text);
}

}  // namespace lullaby::client::ui
