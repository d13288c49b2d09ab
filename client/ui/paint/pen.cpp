#include "client/ui/paint/pen.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <tuple>

namespace lullaby::client::ui {
namespace {

// Pixels are handled whole: four channels in one word, two at a time.
using Pixel = std::uint32_t;

Pixel scaled(Pixel pixel, std::uint32_t in_256ths) {
  constexpr Pixel alternate = 0x00ff00ff;
  return ((pixel & alternate) * in_256ths >> 8 & alternate) |
         ((pixel >> 8 & alternate) * in_256ths & ~alternate);
}

Pixel over(Pixel top, Pixel bottom) {
  static_assert(std::endian::native == std::endian::little);
  return top + scaled(bottom, 256 - (top >> 24));
}

std::vector<Pixel> ramp_of(const std::vector<Colour>& colours) {
  constexpr int shades = 64;
  std::vector<Pixel> ramp;
  for (std::size_t stop = 1; stop < colours.size(); ++stop) {
    for (double shade = 0; shade < shades; ++shade) {
      ramp.push_back(
          std::bit_cast<Pixel>(mix(colours[stop - 1], colours[stop], shade / shades).bytes()));
    }
  }
  ramp.push_back(std::bit_cast<Pixel>(colours.back().bytes()));
  return ramp;
}

}  // namespace

Pen::Pen(int width, int height, const Placement& to_page)
    : width_{width},
      size_{static_cast<double>(width), static_cast<double>(height)},
      pixels_(static_cast<std::size_t>(width) * height) {
  enter(to_page);
}

void Pen::fill(const Path& path, const Ink& ink) { blend(Mask::inside(on_page(path), size_), ink); }

void Pen::stroke(const Path& path, double width, const Ink& ink) { taper(path, width, width, ink); }

void Pen::taper(const Path& path, double first_width, double last_width, const Ink& ink) {
  const double scale = length(x_axis_);
  blend(Mask::along(on_page(path), first_width * scale, last_width * scale, size_), ink);
}

void Pen::outlined(const Path& path, const Ink& ink, double line_width, Colour line) {
  fill(path, ink);
  stroke(path, line_width, line);
}

void Pen::dot(Vec2 centre, double radius, const Ink& ink) {
  if (reaches(Box{centre, centre}.grown(radius))) stroke({centre, centre}, 2 * radius, ink);
}

void Pen::glow(Vec2 centre, double radius, Colour colour) {
  if (!reaches(Box{centre, centre}.grown(radius))) return;
  fill(circle(centre, radius),
       {centre,
        radius,
        {colour, colour.faded(0.62), colour.faded(0.28), colour.faded(0.08), clear}});
}

void Pen::within(const Placement& placement, const std::function<void()>& paint) {
  const std::tuple outer{origin_, x_axis_, y_axis_};
  enter(placement);
  paint();
  std::tie(origin_, x_axis_, y_axis_) = outer;
}

void Pen::clipped(const Path& path, const std::function<void()>& paint) {
  clip_ = Mask::inside(on_page(path), size_);
  paint();
  clip_.reset();
}

void Pen::hazed(Colour haze, double depth, const std::function<void()>& paint) {
  haze_ = haze;
  haze_depth_ = depth;
  paint();
  haze_depth_ = 0;
}

bool Pen::reaches(Box box) const {
  const Vec2 centre = origin_ + x_axis_ * box.centre().x + y_axis_ * box.centre().y;
  const Vec2 across = x_axis_ * box.size().x;
  const Vec2 up = y_axis_ * box.size().y;
  const Vec2 extent{std::abs(across.x) + std::abs(up.x), std::abs(across.y) + std::abs(up.y)};
  return box_around(centre, extent).grown(2).overlaps({{}, size_});
}

const std::uint8_t* Pen::rgba() const {
  return reinterpret_cast<const std::uint8_t*>(pixels_.data());
}

void Pen::copy_to(Texture& texture, int left, int top) const {
  texture.update(rgba(), left, top, width_, static_cast<int>(size_.y));
}

void Pen::enter(const Placement& placement) {
  const Path axes = on_page(placed({{0, 0}, {1, 0}, {0, 1}}, placement));
  origin_ = axes[0];
  x_axis_ = axes[1] - origin_;
  y_axis_ = axes[2] - origin_;
}

Path Pen::on_page(Path path) const {
  for (Vec2& point : path) point = origin_ + x_axis_ * point.x + y_axis_ * point.y;
  return path;
}

void Pen::blend(Mask mask, const Ink& ink) {
  if (mask.top == mask.bottom || mask.left == mask.right) return;
  if (clip_) mask.keep_within(*clip_);
  std::vector<Colour> colours = ink.colours;
  for (Colour& colour : colours) colour = mix(colour, haze_.faded(colour.cover), haze_depth_);
  const std::vector<Pixel> ramp = ramp_of(colours);
  const auto last_shade = static_cast<double>(ramp.size() - 1);
  const Path ends = on_page({ink.from, ink.to});
  const Vec2 run = ends[1] - ends[0];
  const double shades_per_pixel = last_shade / length(run);
  const Vec2 slope = run * (shades_per_pixel / length(run));
  const auto shade_at = [&](int x, int y) {
    const Vec2 offset = Vec2{x + 0.5, y + 0.5} - ends[0];
    const double shade =
        ink.radial ? length(offset) * shades_per_pixel : lullaby::dot(offset, slope);
    return ramp[static_cast<int>(std::clamp(shade, 0.0, last_shade))];
  };
  // The sky, the hills and the lawn are most of the pixels, and have one shade to a row.
  const bool level = ramp.size() == 1 || (!ink.radial && run.x == 0);
  for (int y = mask.top; y < mask.bottom; ++y) {
    const Pixel row_shade = shade_at(mask.left, y);
    Pixel* row = &pixels_[static_cast<std::size_t>(y) * width_];
    const float* covers = mask.row(y);
    for (int x = mask.left; x < mask.right; ++x) {
      const auto cover = static_cast<std::int32_t>(covers[x - mask.left] * 256.5F);
      if (cover == 0) continue;
      const Pixel shade = level ? row_shade : shade_at(x, y);
      row[x] = cover == 256 && shade >> 24 == 255 ? shade : over(scaled(shade, cover), row[x]);
    }
  }
}

}  // namespace lullaby::client::ui
