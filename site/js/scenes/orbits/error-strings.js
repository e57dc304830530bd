/** Why a document or a date was refused, by the code of its error. */
export const errorStrings = {
  en: {
    "error.date": "Enter a date from 9999 BC to the year 9999.",
    "error.busy": "The scene is still on its way. Wait for it, or press Stop.",
    "error.undated": "This scene has no dates.",
    "error.catalogue-sky": "{0} needs the solar system: a scene with dates and a Sun.",
    "error.catalogue-early":
      "{0}: its path is known only from December 1980, after its last flyby.",
    "error.document-date": "{0} must be a date such as “2030-05-01T18:30Z” or “-0762-06-07”.",
    "error.document-undated": "{0} does not apply: this preset has no dates.",
    "error.document-both": "{0} does not go with {1}.",
    "error.document-massless": "{0} must be a body that attracts it.",
    "error.document-equator": "{0} needs a primary whose equator is known.",
    "error.document-frame": "{0} must be one body, or two that differ.",
    "error.document-far": "{0} holds numbers too large to compute with.",
    "error.document-asymptote": "{0} lies beyond the ends of this open orbit.",
    "error.document-ephemeris": "{0} is not a whole table.",
  },
  nl: {
    "error.date": "Vul een datum in van 9999 v.Chr. tot het jaar 9999.",
    "error.busy": "De scène is nog onderweg. Wacht erop, of druk op Stop.",
    "error.undated": "Deze scène heeft geen datums.",
    "error.catalogue-sky": "{0} heeft het zonnestelsel nodig: een scène met datums en een Zon.",
    "error.catalogue-early":
      "{0}: de baan is pas bekend vanaf december 1980, na de laatste passage.",
    "error.document-date": "{0} moet een datum zijn, zoals ‘2030-05-01T18:30Z’ of ‘-0762-06-07’.",
    "error.document-undated": "{0} kan hier niet: deze scène heeft geen datums.",
    "error.document-both": "{0} gaat niet samen met {1}.",
    "error.document-massless": "{0} moet een lichaam zijn dat aantrekt.",
    "error.document-equator": "{0} vraagt een centraal lichaam met een bekende evenaar.",
    "error.document-frame": "{0} moet één lichaam zijn, of twee verschillende.",
    "error.document-far": "{0} bevat getallen die te groot zijn om mee te rekenen.",
    "error.document-asymptote": "{0} ligt voorbij de uiteinden van deze open baan.",
    "error.document-ephemeris": "{0} is geen hele tabel.",
  },
};
