export const myScenesStrings = {
  en: {
    mine: "My scenes",
    "mine.untitled": "My scene",
    "mine.name": "Name",
    "mine.rename": "Rename {0}",
    "mine.delete": "Delete {0}",
    "mine.deleted": "Deleted",
    "mine.bringBack": "Bring back {0}",
    "mine.all": "Show all {0}",
    "mine.fewer": "Show fewer",
    "mine.kept": "What you made is kept under My scenes.",
    "mine.atRisk": "Not kept!",
    "mine.unkept":
      "This browser cannot keep your work: its storage is full or blocked. Use Share to copy a link or download it.",
    "mine.unkept.form":
      "This browser cannot keep your work: its storage is full or blocked. Copy the code before you leave.",
    "mine.gone": "That scene was changed or deleted in another tab.",
    "mine.behind": "The page closed before your last change to this large scene was kept.",
    "mine.unreadable":
      "Stored scenes that are damaged or from a newer version: {0}. They have been left as they are.",
  },
  nl: {
    mine: "Mijn scènes",
    "mine.untitled": "Mijn scène",
    "mine.name": "Naam",
    "mine.rename": "Hernoem {0}",
    "mine.delete": "Verwijder {0}",
    "mine.deleted": "Verwijderd",
    "mine.bringBack": "Haal {0} terug",
    "mine.all": "Toon alle {0}",
    "mine.fewer": "Toon minder",
    "mine.kept": "Wat je maakte is bewaard onder Mijn scènes.",
    "mine.atRisk": "Niet bewaard!",
    "mine.unkept":
      "Deze browser kan je werk niet bewaren: de opslag is vol of geblokkeerd. Kopieer een link of download het via Delen.",
    "mine.unkept.form":
      "Deze browser kan je werk niet bewaren: de opslag is vol of geblokkeerd. Kopieer de code voordat je weggaat.",
    "mine.gone": "Die scène is in een ander tabblad gewijzigd of verwijderd.",
    "mine.behind": "De pagina sloot voordat je laatste wijziging van deze grote scène was bewaard.",
    "mine.unreadable":
      "Bewaarde scènes die beschadigd zijn of van een nieuwere versie: {0}. Ze zijn gelaten zoals ze waren.",
  },
};
