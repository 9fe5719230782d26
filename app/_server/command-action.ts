"use server";

import { takeCommand, type CommandReply } from "./teacher-views";

export async function command(input: unknown): Promise<CommandReply> {
  return takeCommand(input);
}
