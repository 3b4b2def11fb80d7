// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["It is in format {format}, which is newer than this Libro Mastro can read (format {readable}). Upgrade Libro Mastro to open it.","È nel formato {format}, più recente di quello che questo Libro Mastro sa leggere (formato {readable}). Aggiorna Libro Mastro per aprirlo."],
    ["It is nested too deep.","Ha troppi livelli."],
    ["It lists a member twice.","Elenca due volte lo stesso membro."],
    ["The backup goes on after its last campaign.","Il backup continua dopo la sua ultima campagna."],
    ["The backup has no campaign {campaign}. It holds {held}.","Nel backup non c’è la campagna {campaign}. Contiene {held}."],
    ["The backup holds no campaign.","Il backup non contiene campagne."],
    ["The backup holds the campaign {campaign} twice.","Il backup contiene due volte la campagna {campaign}."],
    ["The backup is cut short: it holds {found} of its {campaigns} campaigns.","Il backup è troncato: contiene {found} campagne su {campaigns}."],
    ["The file is empty.","Il file è vuoto."],
    ["The file is not UTF-8 text. Use it as it was exported: unpack it if it is compressed, and do not save it in another encoding.","Il file non è testo UTF-8. Usalo com’è stato esportato: estrailo se è compresso, e non salvarlo in un’altra codifica."],
    ["The file’s header is damaged. {why}","L’intestazione del file è danneggiata. {why}"],
    ["This is a backup of a whole server, not the archive of one campaign. Open it with mastro restore.","Questo è il backup di un intero server, non l’archivio di una campagna. Aprilo con mastro restore."],
    ["This is not a Libro Mastro archive or backup, which starts with a header: one line of JSON, in UTF-8.","Questo non è un archivio o un backup di Libro Mastro, che inizia con un’intestazione: una riga di JSON, in UTF-8."],
    ["This is the archive of one campaign, not a backup. Open it with mastro import.","Questo è l’archivio di una campagna, non un backup. Aprilo con mastro import."],
  ],
  es: [
    ["It is in format {format}, which is newer than this Libro Mastro can read (format {readable}). Upgrade Libro Mastro to open it.","Está en el formato {format}, más reciente que el que lee este Libro Mastro (formato {readable}). Actualiza Libro Mastro para abrirlo."],
    ["It is nested too deep.","Tiene demasiados niveles."],
    ["It lists a member twice.","Incluye dos veces a un miembro."],
    ["The backup goes on after its last campaign.","La copia de seguridad continúa tras su última campaña."],
    ["The backup has no campaign {campaign}. It holds {held}.","La copia de seguridad no tiene la campaña {campaign}. Contiene {held}."],
    ["The backup holds no campaign.","La copia de seguridad no contiene ninguna campaña."],
    ["The backup holds the campaign {campaign} twice.","La copia de seguridad contiene dos veces la campaña {campaign}."],
    ["The backup is cut short: it holds {found} of its {campaigns} campaigns.","La copia de seguridad está incompleta: contiene {found} de sus {campaigns} campañas."],
    ["The file is empty.","El archivo está vacío."],
    ["The file is not UTF-8 text. Use it as it was exported: unpack it if it is compressed, and do not save it in another encoding.","El archivo no es texto UTF-8. Úsalo tal como se exportó: descomprímelo si está comprimido y no lo guardes con otra codificación."],
    ["The file’s header is damaged. {why}","La cabecera del archivo está dañada. {why}"],
    ["This is a backup of a whole server, not the archive of one campaign. Open it with mastro restore.","Esto es la copia de seguridad de todo un servidor, no la exportación de una campaña. Ábrela con mastro restore."],
    ["This is not a Libro Mastro archive or backup, which starts with a header: one line of JSON, in UTF-8.","Esto no es una exportación ni una copia de seguridad de Libro Mastro, que empiezan con una cabecera: una línea de JSON, en UTF-8."],
    ["This is the archive of one campaign, not a backup. Open it with mastro import.","Esto es la exportación de una campaña, no una copia de seguridad. Ábrela con mastro import."],
  ],
});
