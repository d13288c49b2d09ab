#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/ui/paint/canvas.hpp"

namespace lullaby::client::ui {

enum class Keep { start, end };
// The text, with an ellipsis in place of what does not fit.
[[nodiscard]] std::string shortened(const Canvas& canvas, std::string_view text, double size,
                                    double width, Keep keep = Keep::start);
// In at most so many lines, of which the last may be shortened.
[[nodiscard]] std::vector<std::string> wrapped(const Canvas& canvas, std::string_view text,
                                               double size, double width, int most_lines);
// Smaller type if that makes it fit, and shortened if even that does not.
void draw_fitted(Canvas& canvas, std::string_view text, Vec2 at, double width, TextStyle style);

}  // namespace lullaby::client::ui
