#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "client/ui/paint/colour.hpp"
#include "client/ui/paint/mask.hpp"
#include "client/ui/paint/path.hpp"

namespace lullaby::client::ui {

// One colour, or evenly spaced colours along a line or out from a centre.
struct Ink {
  Ink(Colour colour) : colours{colour} {}
  Ink(Vec2 start, Vec2 end, std::vector<Colour> stops)
      : colours{std::move(stops)}, from{start}, to{end} {}
  Ink(Vec2 centre, double radius, std::vector<Colour> stops)
      : colours{std::move(stops)}, from{centre}, to{centre + Vec2{radius, 0}}, radial{true} {}

  std::vector<Colour> colours;
  Vec2 from;
  Vec2 to{1, 0};
  bool radial = false;
};

// Paints a page of pixels in memory. Art is painted once, at the size at which it will be seen.
class Pen {
 public:
  // The page is that many pixels, and the placement maps the art's units to them.
  Pen(int width, int height, const Placement& to_page);

  void fill(const Path& path, const Ink& ink);
  void stroke(const Path& path, double width, const Ink& ink);
  void taper(const Path& path, double first_width, double last_width, const Ink& ink);
  void outlined(const Path& path, const Ink& ink, double line_width, Colour line);
  void dot(Vec2 centre, double radius, const Ink& ink);
  void glow(Vec2 centre, double radius, Colour colour);  // Fades to nothing at the radius.

  void within(const Placement& placement, const std::function<void()>& paint);
  // Neither of these nests. A haze blends every ink that far towards its colour.
  void clipped(const Path& path, const std::function<void()>& paint);
  void hazed(Colour haze, double depth, const std::function<void()>& paint);

  // Whether any of a box is on the page. A band of a large picture leaves most of its art out.
  [[nodiscard]] bool reaches(Box box) const;

  [[nodiscard]] const std::uint8_t* rgba() const;
  void copy_to(Texture& texture, int left, int top) const;

 private:
  void enter(const Placement& placement);
  [[nodiscard]] Path on_page(Path path) const;
  void blend(Mask mask, const Ink& ink);

  int width_;
  Vec2 size_;
  std::vector<std::uint32_t> pixels_;
  Vec2 origin_;  // These three are the current units, in pixels.
  Vec2 x_axis_{1, 0};
  Vec2 y_axis_{0, 1};
  std::optional<Mask> clip_;
  Colour haze_;
  double haze_depth_ = 0;
};

}  // namespace lullaby::client::ui
