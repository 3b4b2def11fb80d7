// The words of the line shapes, in English, Italian and Spanish, in lower case and without accents. They are not in the
// message catalogues because a line may be in any of the languages, whichever the screen is in.

const words = (...languages: string[]): ReadonlySet<string> => new Set(languages.flatMap((each) => each.split('|')));

export const VERBS = {
  suffer: words(
    'takes|take|took|suffers|suffered',
    'subisce|prende|ha subito|ha preso',
    'sufre|sufrio|ha sufrido|toma',
  ),
  lose: words('loses|lose|lost', 'perde|ha perso', 'pierde|perdio|ha perdido'),
  heal: words(
    'heals|heals for|heals by|healed|healed for|recovers|recovered|regains|regained',
    'guarisce|guarisce di|recupera|si cura|si cura di|cura|ha recuperato',
    'se cura|sana|recupero|se curo|ha recuperado',
  ),
  pay: words(
    'pays|pay|paid|spends|spend|spent',
    'paga|pagano|paghiamo|spende|spendono|ha pagato|ha speso',
    'pagan|pago|gasta|gastan|gasto|ha pagado|ha gastado',
  ),
  give: words('gives|give|gave', "da|da'|danno|consegna|ha dato", 'dan|dio|entrega|entrego|ha dado'),
  get: words(
    'gets|get|got|receives|receive|received|gains|gained|earns|earned',
    'riceve|ricevono|ottiene|ottengono|guadagna|ha ricevuto|ha ottenuto',
    'recibe|reciben|recibio|obtiene|obtuvo|consigue|consiguio|gana|ha recibido',
  ),
  roll: words('rolls|rolled', 'tira|lancia|ha tirato', 'tiro|lanza|lanzo|ha tirado'),
};
export type Verb = keyof typeof VERBS;

export const THE = words('the|his|her|their|some', "il|lo|la|l'|i|gli|le", 'el|los|las|su|sus|unos|unas');
export const TO = words('to', "a|ad|al|allo|alla|all'|ai|agli|alle");
export const FROM = words('from', "da|dal|dallo|dalla|dall'|dai|dagli|dalle", 'de|del');
export const AND = words(',|and', 'e|ed', 'y');
export const OF = words('of', "di|d'", 'de');
/** After one of these comes a reason, which no item's name has. */
export const FOR = words('for|from|by', 'per', 'por|para');

export const THE_PARTY = words(
  'party|group|we|us|stash',
  'gruppo|compagnia|noi|cassa comune',
  'grupo|nosotros|fondo comun',
);

/** Harm of no particular kind, which goes on the game's first track. */
export const DAMAGE = words('damage|dmg', 'danno|danni', 'dano|danos');
export const WOUNDS = words('wound|wounds', 'ferita|ferite', 'herida|heridas');
export const HEALTH = words(
  'hp|hit point|hit points|life point|life points|health',
  'pf|pv|punto ferita|punti ferita|punto vita|punti vita',
  'pg|vida|golpe',
);
export const POINTS = words('point|points', 'punto|punti', 'puntos');
export const EXPERIENCE = words('xp|exp|experience', 'pe|px|esperienza', 'experiencia');

/** Money, whatever its coins. */
export const MONEY = words('money|in money|coin|coins', 'moneta|monete|soldi|denaro', 'moneda|monedas|dinero');
/** What tables call their money. */
export const CURRENCIES = words(
  'gold|gp|gold piece|gold pieces|gold coin|gold coins|silver|silver coins|dollar|dollars|euro|euros|pounds|credits|crowns',
  "mo|oro|monete d' oro|monete d' argento|dollari|crediti|corone|lire",
  'po|monedas de oro|monedas de plata|piezas de oro|dolares|creditos|coronas',
);

export const NUMBERS: ReadonlyMap<string, number> = new Map(
  [
    "a|an|one|un|un'|uno|una",
    'two|due|dos',
    'three|tre|tres',
    'four|quattro|cuatro',
    'five|cinque|cinco',
    'six|sei|seis',
    'seven|sette|siete',
    'eight|otto|ocho',
    'nine|nove|nueve',
    'ten|dieci|diez',
  ].flatMap((names, index) => names.split('|').map((name) => [name, index + 1] as const)),
);
