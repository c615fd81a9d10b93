/** A browser's storage whose keys and values are those of a map. */
export const storageOver = (entries) => ({
  get length() {
    return entries.size;
  },
  key: (index) => [...entries.keys()][index],
  getItem: (key) => entries.get(key),
  setItem: (key, value) => entries.set(key, value),
  removeItem: (key) => entries.delete(key),
});
