/** The look of another way in, at the top of a screen that asks for a code or pictures. */
export const CORNER_BUTTON =
  "button-quiet min-h-[max(2.5em,44px)] gap-[0.4em] rounded-[0.8em] px-[0.8em] py-0 text-[1.4em] leading-none";
