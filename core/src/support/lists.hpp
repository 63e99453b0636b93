#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace farrier {

template <class Item>
void append(std::vector<Item>& list, std::vector<Item> more) {
  std::ranges::move(more, std::back_inserter(list));
}

template <class List, class Item, class... Projection>
bool contains(const List& list, const Item& item, Projection... projection) {
  return std::ranges::find(list, item, projection...) != std::ranges::end(list);
}

}  // namespace farrier
