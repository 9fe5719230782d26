/** What a pupil must do to join a class's lessons. A card works under all three. */
export const ENTRIES = ["names", "pictures", "cards"] as const;
export type Entry = (typeof ENTRIES)[number];

/** The keys of a picture password. None is an animal, which a pupil could take for their own. */
export const PICTURES = ["sun", "apple", "house", "car", "moon", "tree", "heart", "boat", "flower"] as const;
export type Picture = (typeof PICTURES)[number];

export const PASSWORD_PICTURES = 3;
export const CARD_DIGITS = 9;
