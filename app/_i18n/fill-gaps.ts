/** A compiled message is a string or an array, so only a plain object is a group of messages. */
function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A translation, with English wherever it lacks a message. */
export function fillGaps<T>(translation: unknown, english: T): T {
  if (!isGroup(english)) return (translation ?? english) as T;
  const group = isGroup(translation) ? translation : {};
  const filled = Object.entries(english).map(([key, value]) => [key, fillGaps(group[key], value)]);
  return Object.fromEntries(filled) as T;
}
