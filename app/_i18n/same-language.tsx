"use client";

import { useEffect } from "react";

/**
 * A link keeps the layouts around a page, and their words. If it has led to another language, this loads the whole
 * page afresh. It does not go by `lang`, which a browser's own translator changes.
 */
export function SameLanguage({ language }: { language: string }): null {
  useEffect(() => {
    const { language: around = language } = document.documentElement.dataset;
    if (around !== language) location.reload();
  }, [language]);
  return null;
}
