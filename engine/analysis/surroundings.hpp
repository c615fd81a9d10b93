#pragma once

#include <vector>

#include "core/cell_view.hpp"
#include "core/raster.hpp"
#include "tree/scene.hpp"
#include "universe/universe.hpp"

namespace life {

// The cells of a viewport of scale 0 and all that they see, across edges too, for asking the rule
// about them. Places count from the viewport's corner.
class Surroundings {
 public:
  // Of a universe that grew from `start`.
  Surroundings(Universe& present, const Scene& start, const Viewport& viewport);

  bool isOnGrid(int x, int y) const { return topology_.contains({corner_.x + x, corner_.y + y}); }
  CellView from(int x, int y) const {
    return CellView{states_.data(), stride_}.from(x + range_, y + range_);
  }

 private:
  void lookOverEdges(Universe& present);

  Topology topology_;
  // From the topology's corner.
  GridKey corner_;
  int range_;
  int stride_;
  std::vector<State> states_;
};

}  // namespace life
