#pragma once

#include "scan/coarse_scan.hpp"
#include "scan/shadows.hpp"

namespace perceptron {

// Finds suspects among two classes in up to seven columns. Shadows are quicker to follow an update, and the
// coarse scan to pass over rows, so each stretch goes to one or the other by how common updates have been.
class NarrowScan final : public ScanOf<LinearLearner> {
  static constexpr std::size_t width = 8;
  static constexpr Count most_rows_between_updates = 32;

 public:
  static bool suits(const Space& space) { return space.width() <= width && suits_shadows(space); }

  NarrowScan(const Space& space, LinearLearner& scanned)
      : ScanOf(space, scanned, 4), coarse_(space, scanned), shadows_(space, space.data.columns) {
    most_updates = most_shadowed;
  }

  bool prepare(Work& budget) override { return coarse_.prepare(budget); }
  void catch_up() override { is_coarse_behind_ = true; }

  struct Suspects {
    NarrowScan& scan;
    const int* order;
    bool are_shadowed;
    Shadows<width>::Suspects shadowed;

    [[gnu::always_inline]] std::size_t next(std::size_t from, std::size_t last) {
      const std::size_t found =
          are_shadowed ? shadowed.next(from, last) : scan.coarse_.next_suspect(order, from, last);
      scan.credit_ -= static_cast<Count>(found + 1 - from);
      return found;
    }

    [[gnu::always_inline]] void follow(const Visit& visit) {
      scan.credit_ += most_rows_between_updates;
      if (are_shadowed) return shadowed.follow(visit);
      scan.coarse_.follow(visit);
    }
  };

  [[gnu::always_inline]] Suspects over(const Stretch& stretch) {
    // Shadows cost too much to make for one update, and their rows to line up anew in each epoch.
    const bool are_shadowed = credit_ > 0 && stretch.most_updates > 1 && stretch.order == nullptr;
    if (are_shadowed) {
      shadows_.line_up(stretch);
      is_coarse_behind_ = true;
    } else {
      bring_coarse_up();
    }
    credit_ /= 2;
    return {*this, stretch.order, are_shadowed, {shadows_, learner.state.data()}};
  }

 private:
  std::size_t count_mistakes(std::size_t from, std::size_t end) override {
    bring_coarse_up();
    return coarse_.count_mistakes(from, end);
  }

  void bring_coarse_up() {
    if (std::exchange(is_coarse_behind_, false)) coarse_.catch_up();
  }

  CoarseScan coarse_;
  Shadows<width> shadows_;
  bool is_coarse_behind_ = false;
  Count credit_ = 0;  // above 0 while updates are common
};

}  // namespace perceptron
