#include "probes/imports/evaluator/container.hpp"

#include <algorithm>
#include <bit>

#include "probes/imports/limits.hpp"

namespace tensordoctor::python {
namespace {

constexpr std::size_t most_unindexed = 8;

bool is_loose(const Value& key) {
  return !key.is(Kind::text) && !key.is(Kind::none) && !key.is(Kind::module) && !key.is(Kind::class_) &&
         !key.is(Kind::function);
}

}  // namespace

bool Container::is_exact() const {
  return !is_open && std::ranges::all_of(items_, [](const Item& item) { return item.key.is_sure; });
}

// That of the key, or the free one where it belongs.
std::size_t Container::slot_of(const Value& key) const {
  const std::size_t mask = index_.size() - 1;
  std::size_t slot = (static_cast<std::uint64_t>(key.number) * 0x9E3779B97F4A7C15U >> 40U) & mask;
  while (index_[slot] != 0 && !items_[index_[slot] - 1].key.is_same(key)) slot = (slot + 1) & mask;
  return slot;
}

Item* Container::find(const Value& key) {
  if (!index_.empty()) {
    const std::uint32_t number = index_[slot_of(key)];
    return number == 0 ? nullptr : &items_[number - 1];
  }
  const auto found = std::ranges::find_if(items_, [&](const Item& item) { return item.key.is_same(key); });
  return found == items_.end() ? nullptr : &*found;
}

void Container::rebuild_index() {
  index_.assign(items_.size() > most_unindexed && !is_sequence() ? std::bit_ceil(items_.size() * 3) : 0, 0);
  for (std::size_t i = 0; i < items_.size() && !index_.empty(); ++i)
    index_[slot_of(items_[i].key)] = static_cast<std::uint32_t>(i + 1);
}

void Container::add(const Item& item) {
  if (items_.size() == most_items) {
    is_open = true;
    return;
  }
  items_.push_back(item);
  if (is_sequence()) return;
  has_loose_keys_ = has_loose_keys_ || is_loose(item.key);
  if (2 * items_.size() <= index_.size()) {
    index_[slot_of(item.key)] = static_cast<std::uint32_t>(items_.size());
  } else if (items_.size() > most_unindexed) {
    rebuild_index();
  }
}

void Container::erase(const Item* item) {
  items_.erase(items_.begin() + (item - items_.data()));
  rebuild_index();
}

}  // namespace tensordoctor::python
