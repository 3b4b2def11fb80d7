// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["(secret)","(segreto)"],
    ["Loot","Bottino"],
    ["No login was made: it could also read {tables}. Revoke what PUBLIC was granted on them, and try again.","L’accesso non è stato creato: potrebbe leggere anche {tables}. Revoca i permessi di PUBLIC su queste tabelle e riprova."],
    ["Notes","Note"],
    ["Nothing to tell.","Niente da raccontare."],
    ["PostgreSQL already has a role {name} that was not made for reports. Choose another name.","In PostgreSQL c’è già un ruolo {name} che non è nato per i resoconti. Scegli un altro nome."],
    ["Session","Sessione"],
    ["Sheets","Schede"],
    ["Someone","Qualcuno"],
    ["The user in MASTRO_DATABASE_URL may not make logins. Run this once as a user with CREATEROLE who owns the tables, or as a superuser.","L’utente di MASTRO_DATABASE_URL non può creare accessi. Esegui il comando come superutente, o come proprietario delle tabelle con CREATEROLE."],
    ["Turning points","Momenti decisivi"],
    ["cursor must be as the next of this report’s previous page gave it.","cursor deve essere quello dato dal campo next della pagina precedente di questo resoconto."],
    ["no","no"],
    ["yes","sì"],
    ["… and {count} more","… e altre {count} righe"],
  ],
  es: [
    ["(secret)","(secreto)"],
    ["Loot","Botín"],
    ["No login was made: it could also read {tables}. Revoke what PUBLIC was granted on them, and try again.","No se ha creado el usuario: también podría leer {tables}. Revoca lo concedido a PUBLIC sobre ellas y vuelve a intentarlo."],
    ["Notes","Notas"],
    ["Nothing to tell.","Nada que contar."],
    ["PostgreSQL already has a role {name} that was not made for reports. Choose another name.","PostgreSQL ya tiene un rol {name} que no se creó para los informes. Elige otro nombre."],
    ["Session","Sesión"],
    ["Sheets","Fichas"],
    ["Someone","Alguien"],
    ["The user in MASTRO_DATABASE_URL may not make logins. Run this once as a user with CREATEROLE who owns the tables, or as a superuser.","El usuario de MASTRO_DATABASE_URL no puede crear usuarios. Ejecuta esto una vez como un usuario con CREATEROLE que sea dueño de las tablas, o como superusuario."],
    ["Turning points","Momentos decisivos"],
    ["cursor must be as the next of this report’s previous page gave it.","cursor debe ser tal como lo dio el next de la página anterior de este informe."],
    ["no","no"],
    ["yes","sí"],
    ["… and {count} more","… y {count} más"],
  ],
});
