/** The last of some ordered items for which `isUpTo` holds. */
export function lastUpTo<Item>(
  items: readonly Item[],
  isUpTo: (item: Item) => boolean,
): Item | undefined {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isUpTo(items[middle])) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}
