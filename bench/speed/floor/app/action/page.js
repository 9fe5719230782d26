import { nothing } from "./actions";

// As Pipsum's pages are, so that an action takes the same path through Next.js.
export const dynamic = "force-dynamic";

export default function ActionPage() {
  return <form action={nothing} />;
}
