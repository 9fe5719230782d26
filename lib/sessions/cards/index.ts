export { findCard, type CardCodeResult } from "./code";
export { issueCards, listCards, revokeCard, type Card } from "./issue";
export { joinWithPictures, type PicturesJoined } from "./pictures";
export { joinWithCard, openToCard, type OpenToCard } from "./use";
