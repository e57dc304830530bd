/**
 * Why a file was refused, and what was assumed about one that opened, by its code. The English is the
 * error's own message, from `src/scenes/orbits/format/import/faults.rs`.
 */
export const dutchFileStrings = {
  "error.file-size": "Dit bestand is te groot. De grens is 32 MB.",
  "error.file-empty": "Dit bestand is leeg.",
  "error.file-binary":
    "Dit is geen tekstbestand. Bewaar een werkmap als CSV, en pak een archief uit.",
  "error.file-unknown":
    "Dit is geen scène, universumbestand, tabel van JPL Horizons, lijst banen van het Minor Planet Center of spreadsheet met een koprij als naam; x; y; vx; vy; massa.",
  "error.file-many": "Regel {0}: een scène bevat hoogstens {1} lichamen.",
  "error.file-many-rows":
    "De tabellen van een scène hebben samen hoogstens 100.000 rijen. Neem een grotere stap tussen de rijen.",
  "error.file-number": "Regel {0}: {1} moet een getal als -1,5e11 zijn, niet ‘{2}’.",
  "error.file-ambiguous":
    "Regel {0}: {1} is op twee manieren te lezen. Schrijf ‘{2}’ als {3} of als {4}.",
  "error.file-range": "Regel {0}: {1} moet tussen {3} en {4} liggen, niet op ‘{2}’.",
  "error.file-absent": "Regel {0}: {1} ontbreekt.",
  "error.file-far": "Regel {0}: deze getallen zijn te groot om mee te rekenen.",
  "error.file-count":
    "Regel {0}: het aantal lichamen moet een geheel getal tot 50.000 zijn, niet ‘{1}’.",
  "error.file-no-radius": "Regel {0}: het bestand eindigt vóór de beeldstraal R.",
  "error.file-header":
    "Regel {0}: het aantal lichamen en de beeldstraal R moeten vóór de rijen staan.",
  "error.file-order":
    "Regel {0}: de rijen van een universumbestand zijn x y vx vy massa, in SI-eenheden. Haal voor andere kolommen de regels boven deze koprij weg.",
  "error.file-short": "Regel {0}: het bestand eindigt na {1} van de {2} lichamen.",
  "error.file-missing": "Regel {0}: {1} ontbreekt. Een rij is x y vx vy massa.",
  "error.file-tag": "Regel {0}: na de massa hoort een naam of r g b.",
  "error.sheet-column": "Regel {0}: de koprij mist een kolom {1}.",
  "error.sheet-twice": "Regel {0}: de kolom ‘{1}’ staat twee keer in de koprij.",
  "error.sheet-unit": "Regel {0}: de eenheid van ‘{1}’ is onbekend. Kies uit: {2}.",
  "error.sheet-no-unit": "Regel {0}: ‘{1}’ heeft een eenheid nodig. Kies uit: {2}.",
  "error.sheet-cells":
    "Regel {0}: deze rij heeft meer cellen dan de koprij. Scheid cellen bij decimale komma’s met puntkomma’s.",
  "error.sheet-no-rows": "Regel {0}: onder deze koprij staan geen lichamen.",
  "error.sheet-date":
    "Regel {0}: {1} moet een juliaanse dag zijn of een datum als 2030-05-01T18:30, niet ‘{2}’.",
  "error.sheet-dates": "Regel {0}: alle rijen van een scène moeten dezelfde datum hebben.",
  "error.sheet-colour": "Regel {0}: ‘{1}’ is geen kleur zoals hotpink of #4af.",
  "error.sheet-constant":
    "Regel {0}: G moet in elke rij gelijk zijn, en de natuurconstante als de kolommen eenheden hebben.",
  "error.sheet-massless":
    "Regel {0}: dit lichaam heeft een lichaam met massa nodig om omheen te draaien.",
  "error.sheet-primary": "Regel {0}: ‘{1}’ is geen eerdere rij en geen lichaam uit de scène.",
  "error.sheet-dated-primary":
    "Regel {0}: een lichaam met een datum moet gemeten zijn vanaf de Zon, een planeet of de Maan.",
  "error.sheet-no-orbit": "Regel {0}: ‘{1}’ en ‘{2}’ geven samen geen baan.",
  "error.sheet-inside":
    "Regel {0}: met ‘{1}’ ligt dit lichaam binnen het lichaam waar het om draait. Kijk de eenheden na, en of de afstand vanaf het middelpunt is.",
  "error.horizons-observer":
    "Dit is een Observer Table van JPL Horizons, met plaatsen aan de hemel. Vraag Horizons om een Vector Table of om Osculating Orbital Elements.",
  "error.horizons-no-table":
    "Dit antwoord van JPL Horizons bevat geen vectoren of baanelementen. Kies één doel, en vraag om een Vector Table of om Osculating Orbital Elements.",
  "error.horizons-no-header":
    "Deze tabel van JPL Horizons mist de regel ‘{0}’. Kopieer het hele antwoord, vanaf het begin.",
  "error.horizons-no-velocity":
    "Deze tabel van JPL Horizons heeft geen {0}, en te weinig rijen of een te grote stap om die af te leiden. Vraag om Output Quantities 2, de toestandsvector.",
  "error.horizons-rounded":
    "Regel {0}: de juliaanse dag {1} is niet de datum ernaast, dus een spreadsheet heeft deze tabel misschien afgerond. Open het antwoord zoals Horizons het gaf.",
  "error.horizons-corrected":
    "Regel {0}: deze vectoren zijn gecorrigeerd voor de lichttijd. Vraag Horizons om Geometric states.",
  "error.horizons-centre":
    "Regel {0}: het centrum ‘{1}’ is niet bruikbaar. Vraag Horizons om het middelpunt van de Zon (@10), een planeet of de Maan, of om het zwaartepunt (@0).",
  "error.horizons-frame":
    "Regel {0}: het stelsel ‘{1}’ is niet bruikbaar. Vraag Horizons om het ICRF, met de ecliptica of de eigen x-y-assen als vlak.",
  "error.horizons-units":
    "Regel {0}: de eenheden ‘{1}’ zijn onbekend. Vraag Horizons om km en seconden.",
  "error.mpc-line":
    "Regel {0}: dit is geen volledige baan in de opmaak van het Minor Planet Center voor kometen of planetoïden: ‘{1}’.",
  "error.mpc-observations":
    "Dit zijn waarnemingen, geen banen. Vraag het Minor Planet Center om baanelementen, zoals in MPCORB.DAT of CometEls.txt.",
  "error.file-orbits-json":
    "Dit is JSON van het Minor Planet Center of van de Small-Body Database van JPL. Neem van de eerste de tekstversie, of van de tweede de CSV.",
  "error.file-two-line":
    "Dit zijn two-line elements (TLE), die alleen in hun eigen model gelden. Vraag JPL Horizons om een Vector Table ervan, ten opzichte van de Aarde.",
  "error.file-sky":
    "Deze lichamen horen in het zonnestelsel. Open het bestand, of voeg het aan die preset toe.",
  "error.file-other-g":
    "Deze lichamen hebben andere eenheden dan de scène: hun G is {0}, en die van de scène {1}.",
  "error.file-known": "Het zonnestelsel heeft {0} al.",
  "error.note-known": "Weggelaten, omdat het zonnestelsel ze al heeft: {0}.",
  "error.note-replaced": "Lichamen met dezelfde naam zijn vervangen: {0}.",
  "error.note-rows": "Regel {0}: het aantal is {1}, dus de rijen vanaf hier zijn weggelaten: {2}.",
  "error.note-text": "Regel {0}: rijen die geen lichaam zijn, zijn vanaf hier weggelaten: {1}.",
  "error.note-columns": "Deze kolommen zijn niet gebruikt: {0}.",
  "error.note-clash":
    "Regel {0}: ‘{1}’ is gebruikt, en ‘{2}’ spreekt dat tegen. Aantal tegenspraken: {3}.",
  "error.note-read-as": "Koppen zijn gelezen als: {0}.",
  "error.note-si": "De koprij heeft geen eenheden, dus is gerekend in m, kg en s.",
  "error.note-sun":
    "De plaatsen zijn gerekend vanaf de Zon, ten opzichte van de ecliptica van J2000.",
  "error.note-zero": "Op nul gezet, omdat er geen kolom voor is: {0}.",
  "error.note-date":
    "Er is geen kolom voor de datum, dus de lichamen staan daar op de datum van de scène.",
  "error.note-star": "Aangenomen is dat de rijen om de Zon draaien.",
  "error.note-centre":
    "De omlooptijden passen niet bij de Zon, dus de rijen draaien om een lichaam met een massa die wel past.",
  "error.note-newton": "Dit is een eigen scène, zonder relativiteit of verduisteringen.",
  "error.note-unicode":
    "Regel {0}: er zijn letters verloren gegaan, want het bestand is geen Unicode. Bewaar het als UTF-8.",
  "error.note-cut": "Regel {0}: de tabel is hier afgekapt, en eindigt dus met de laatste hele rij.",
  "error.note-velocity": "De tabel heeft alleen plaatsen, dus de snelheden zijn daaruit afgeleid.",
  "error.note-sparse": "Regel {0}: de rijen liggen hier ver uiteen, dus de baan ertussen is ruw.",
  "error.note-moon":
    "De massa van {0} is van die van {1} afgehaald. Buiten de tabel raakt de maan langzaam van haar echte baan, want de afplatting van de planeet is niet nagebootst.",
  "error.note-pluto": "Pluto’s slingering om Charon is uit zijn snelheid gehaald.",
};
