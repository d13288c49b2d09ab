#include "client/ui/widgets/draw_context.hpp"

#include "client/ui/state/ui_state.hpp"

namespace lullaby::client::ui {

bool DrawContext::offer(Box area, UiAction action) const {
  const Lens& lens = canvas.lens();
  const Box pixels = bounds_of({lens.to_pixels(area.low), lens.to_pixels(area.high)});
  hotspots.push_back({pixels, action});
  return pixels.contains(ui.pointer);
}

}  // namespace lullaby::client::ui
