//! The words of headings and statuses, in lower case and with only their letters and digits.

/// Words with spaces between them.
pub(super) type Words = &'static str;

/// Headings even in a single column, where nothing else tells them from a name.
pub(super) const NAME: Words =
    "name names fullname 이름 성명 성함 氏名 名前 姓名 nom nombre nome naam navn namn имя фио";
/// The same, but only on a single column's first line.
pub(super) const PERSON: Words = "participant participants entrant entrants player players student students \
    member members attendee attendees employee person nickname username teilnehmer winner winners 참가자 참여자 \
    참석자 응모자 학생 명단 닉네임 참가자명 학생명 직원명 사원명 회원명 고객명 당첨자 \
    firstname givenname forename vorname prénom voornaam 名";
/// "Name", in languages where the word could be somebody's name, and so only in a table.
pub(super) const NAME_IN_TABLE: Words =
    "nimi nume név jméno meno nazwa isim nama tên ονοματεπώνυμο піб お名前";
/// Headings of a person's name that count only in a table.
pub(super) const PERSON_IN_TABLE: Words = "displayname screenname realname preferredname adsoyad adısoyadı \
    họvàtên họtên benutzername anzeigename teilnehmername teilnehmerin teilnehmende deelnemer participante \
    partecipante asistente alumno estudiante étudiant élève schüler 대화명 참가자이름 표시이름 사용자이름 参加者 表示名";
/// A title has one of these.
pub(super) const LIST: Words = "list raffle draw giveaway 추첨";
/// Who wrote a message.
pub(super) const SPEAKER: Words = "user author sender speaker from chatter viewer authorname sendername \
    username 작성자 보낸사람 발신자 사용자";
/// The same within a longer heading.
pub(super) const WRITER: Words = "author sender commenter";
pub(super) const MESSAGE: Words = "message messages content text comment chat chatmessage messagetext body \
    nachricht mensaje 메시지 메세지 내용 댓글 채팅";

/// Next to "name", these say that it is the entrant's.
pub(super) const OWN: Words = "your full display user attendee participant student member guest player \
    entrant employee first last original ihr ihre dein deine vollständiger votre ton complet tu su completo \
    seu tuo uw je jouw volledige ditt fullständigt fulde ваше полное 참가자 참석자 사용자 전체 본인 원래";
/// Next to "name", these say that it is not.
pub(super) const OTHERS: Words = "team ticket event company organization organisation country region file \
    host topic meeting webinar course group school product prize city device computer parent guardian buyer \
    purchaser billing manager teacher emergency pet department source venue 팀 팀명 회사 학교 호스트 보호자 상품";
/// Between the halves of a whole name's heading: "Nom et prénom".
pub(super) const AND: Words = "and und et y e en i och og ja a és și и &";

pub(super) const GIVEN: Words = "firstname givenname givennames forename forenames first vorname prénom prenom \
    prénoms voornaam roepnaam förnamn fornavn etunimi imię imie keresztnév prenume primeironome nomepróprio \
    nombredepila křestníjméno ad adı όνομα імя 名";
/// Between the given and the family name: the Dutch "van der".
pub(super) const INFIX: Words = "tussenvoegsel tussenvoegsels voorvoegsel";
pub(super) const FAMILY: Words = "lastname familyname surname last nachname familienname nomdefamille apellido \
    apellidos primerapellido apellidopaterno cognome cognoms sobrenome apelido últimonome achternaam efternamn \
    efternavn etternavn sukunimi nazwisko příjmení priezvisko vezetéknév numedefamilie soyad soyadı prezime \
    επώνυμο фамилия прізвище 성 姓";
pub(super) const SECOND_FAMILY: Words = "segundoapellido apellidomaterno";

pub(super) const TICKETS: Words = "tickets ticket ticketcount numberoftickets nooftickets entries coins chances \
    lose 티켓 티켓수 응모권 응모권수 추첨권 추첨권수 코인 코인수 응모수";
/// Those of them that may as well be above a ticket's number or kind.
pub(super) const ONE_TICKET: Words = "ticket 티켓";
/// A heading with one of these is above numbers that are no tickets.
pub(super) const MEASURES: Words = "id no nr num number age year grade class room table seat floor rank place \
    duration minutes min mins time phone zip order section group team dauer minuten durée duración duração \
    durata duur alter âge edad klasse 번호 순번 연번 학번 사번 나이 학년 반 조 팀 분 시간 기간 순위";
/// A heading with one of these is above who came, paid or agreed.
pub(super) const STATUS: Words = "status rsvp attended attending attendance approval approved checked checkin \
    present paid payment eligible confirmed cancelled canceled going coming response statut présent présence \
    estado asistencia asistió stato presente anwesend teilgenommen zusage bezahlt aanwezig 상태 참석 출석 출결 \
    참석여부 참가여부 참여여부 출석여부 승인 입금 입금여부 결제";
/// Cells that say someone is out, under any heading.
pub(super) const ABSENT: Words = "declined cancelled canceled refunded invited waitlist waitlisted rejected \
    denied absent noshow notattending notgoing pendingapproval withdrawn unpaid abgesagt abgelehnt storniert \
    abwesend annulé refusé cancelado rechazado ausente annullato assente afwezig geannuleerd 불참 취소 결석 거절 \
    환불 미참석 미입금";
/// Cells that say so under a heading of status.
pub(super) const NO: Words =
    "no n false 0 x nein non não nee pending maybe tentative none 아니요 아니오 대기 미정";
/// Other headings that exports have.
pub(super) const OTHER_HEADINGS: Words = "email emailaddress mail id no number date time timestamp zeitstempel \
    horodateur role rolle rôle rol team group class department section company phone address country city \
    note notes comment comments score points duration dauer durée duración prize value amount quantity topic \
    weight count 이메일 번호 날짜 시간 타임스탬프 역할 부서 소속 팀 전화번호 연락처 비고 상품 수량 학번";

/// A table's last row, or the last before a blank one.
pub(super) const TOTAL: Words =
    "total totals grandtotal sum summe gesamt totale totaal итого 합계 총계 계 合計";
/// Rows of a gradebook or a report that are nobody, wherever they stand.
pub(super) const NOBODY: Words = "pointspossible möglichepunkte pointspossibles puntosposibles pontospossíveis \
    puntipossibili mogelijkepunten maxpoints maximumpoints duedate classaverage overallaverage average \
    subtotal studenttest teststudent openendedresponse 배점 만점 가능한점수 평균 소계";
/// A report's section with one of these in its title holds the audience.
pub(super) const AUDIENCE: Words = "attendee attendees participant participants teilnehmer teilnehmerdetails \
    participantes asistentes partecipanti deelnemers 참가자 참석자 参加者 出席者";
/// And with one of these, the people who ran the meeting.
pub(super) const STAFF: Words = "host hosts panelist panelists organizer organizers other moderator \
    diskussionsteilnehmer hôte animateur panéliste anfitrión panelista 호스트 패널리스트 토론자 기타 ホスト パネリスト";
