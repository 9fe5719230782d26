import type { ReactNode } from "react";

/** Sizes the text from the box, as container units would: Safari 15 has none. */
function scaleText(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return;
  const scale = (): void => {
    box.style.fontSize = `${Math.min(box.clientWidth / 25, box.clientHeight / 8)}px`;
  };
  const observer = new ResizeObserver(scale);
  scale();
  observer.observe(box);
  return () => observer.disconnect();
}

/** A white card that fills its parent. What is inside has no say in its size. */
export function Panel({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <section
      ref={scaleText}
      aria-label={label}
      className="own-colours relative size-full overflow-hidden rounded-[1.25rem] border border-line bg-white text-left leading-tight text-ink"
    >
      <div className="absolute inset-x-[0.7em] inset-y-[0.45em] flex gap-[0.6em]">{children}</div>
    </section>
  );
}
