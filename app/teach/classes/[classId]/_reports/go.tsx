import type { ComponentProps, ReactNode } from "react";
import { Link } from "@/app/_ui/link";

/** A report holds hundreds of links, and fetching them all ahead would keep the server from the games. */
export function Go(props: ComponentProps<typeof Link>): ReactNode {
  return <Link prefetch={false} {...props} />;
}

/** A figure that opens to the answers behind it. */
export function Behind({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Go
      href={href}
      className="-my-0.5 inline-block min-w-6 py-0.5 underline decoration-mint decoration-2 underline-offset-4 hover:decoration-felt print:no-underline"
    >
      {children}
    </Go>
  );
}
