#pragma once

#include <memory>

#include "client/ui/paint/canvas.hpp"
#include "shared/base/time.hpp"

namespace lullaby::client::ui {

// The unmoving scenery behind one storey. A large one starts as a quick draft, and is painted
// sharp a band to a frame, so that neither the first picture nor any later one waits long.
class BackdropView {
 public:
  void draw(Canvas& canvas, LocalTime now);  // Over all that the canvas's lens shows.
  [[nodiscard]] bool unfinished() const { return sharp_.texture || wanted_ != painted_; }

 private:
  struct Subject {
    Box view;
    double scale = 0;

    friend bool operator==(const Subject&, const Subject&) = default;
  };

  struct Painting {
    std::unique_ptr<Texture> texture;
    int width = 0;
    int height = 0;
    int rows_done = 0;
  };

  void begin(Surface& surface);
  [[nodiscard]] Painting blank(Surface& surface, double shrink) const;
  void paint_rows(Painting& painting, int rows) const;

  Subject wanted_;
  Subject painted_;
  LocalTime wanted_since_;
  Painting shown_;
  Painting sharp_;  // While it is under way.
};

}  // namespace lullaby::client::ui
