import { errorStrings } from "../../workbench/error-strings.js";

/** The words that the studio's script writes. The rest are in examples.html. */
export const studioStrings = {
  en: {
    ...errorStrings.en,
    language: "en",
    heading: "Stargazing night, Friday at eight",
    copied: "Copied.",
    select: "Copy the selected text.",
    noRecorder: "The recorder did not load. Check your connection.",
    unsound: "Nothing was copied: mend the scene first.",
    "error.document-syntax": "This is not valid JSON. Check its commas, brackets and quotes.",
    near: "The slip is on line {0} or just before it.",
  },
  nl: {
    ...errorStrings.nl,
    language: "nl",
    heading: "Sterrenkijkavond, vrijdag om acht uur",
    copied: "Gekopieerd.",
    select: "Kopieer de geselecteerde tekst.",
    noRecorder: "De recorder is niet geladen. Controleer je verbinding.",
    unsound: "Er is niets gekopieerd: verbeter eerst de scène.",
    "error.document-syntax":
      "Dit is geen geldige JSON. Let op komma’s, haakjes en aanhalingstekens.",
    near: "De fout zit op regel {0} of vlak daarvoor.",
  },
};
