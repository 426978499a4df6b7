-- A Loftkeeper realm, in format 2. loftd runs this file to create a new database, and makes the
-- tables of an older one match it.
--
-- Query a live realm with `sqlite3 -readonly FILE`, starting from the admin_* views at the end.
-- loftd also gives each table triggers, named guard_*, that refuse a write by hand while realm.live
-- is 1. It keeps awake lofts in memory, and would otherwise write over the edit.
--
-- Columns named *_at are Unix times in seconds. Columns named *day are in the loft's own calendar.
-- Columns named *_ms are game milliseconds, unless a comment says otherwise.
--
-- What others have a part in outlasts a deleted account. Its id, which is never used again, then
-- matches no row of players, and the game speaks of "a former keeper".

-- The one row that describes the realm itself.
CREATE TABLE realm (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    tag           TEXT    NOT NULL, -- random; names the login cookie, so that realms can share a host
    dice_key      BLOB    NOT NULL CHECK (length(dice_key) = 16), -- secret: it decides races and shows
    address_key   BLOB    NOT NULL DEFAULT (randomblob(16)), -- secret: the key of addresses.hash
    clock_ms      INTEGER NOT NULL, -- the realm's clock, which only goes forward
    wall_ms       INTEGER NOT NULL, -- the Unix time, in milliseconds, that clock_ms accounts for
    last_bird_id  INTEGER NOT NULL,
    last_entry_id INTEGER NOT NULL, -- of events and ledger, which share one sequence
    run           INTEGER NOT NULL, -- counts the times that loftd has opened the file
    live          INTEGER NOT NULL CHECK (live IN (0, 1)), -- 1 until it closes it; a crash leaves 1
    name_keys_version TEXT NOT NULL DEFAULT '', -- the rules and Unicode data that made name_keys
    url           TEXT    NOT NULL DEFAULT '', -- where it was last served, for the links that admins make
    served_s      INTEGER NOT NULL -- real seconds for which it has been served, to within 10 minutes a run
) STRICT;

-- What `loftd admin set` has changed. A setting with no row has its default.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- as it would be typed
) STRICT;

-- The latest announcement, which players are shown until ends_at.
CREATE TABLE announcement (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    made_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    text    TEXT    NOT NULL
) STRICT;

-- An invitation is deleted some time after it has been expired for 90 days.
CREATE TABLE invitations (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code_hash  BLOB    NOT NULL UNIQUE, -- BLAKE2b of the code, which is itself never stored
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    uses       INTEGER NOT NULL,
    used       INTEGER NOT NULL DEFAULT 0 CHECK (used BETWEEN 0 AND uses),
    is_revoked INTEGER NOT NULL DEFAULT 0 CHECK (is_revoked IN (0, 1)),
    note       TEXT    NOT NULL
) STRICT;

CREATE INDEX invitations_by_expiry ON invitations (expires_at);

CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT    NOT NULL, -- NFC
    name_key      TEXT    UNIQUE,   -- case-folded; NULL for a guest
    password_hash TEXT,             -- Argon2id; NULL for a guest
    created_at    INTEGER NOT NULL,
    seen_at       INTEGER NOT NULL, -- the last login or visit, to within an hour
    seen_served_s INTEGER NOT NULL DEFAULT 0, -- realm.served_s at that time
    banned_for    TEXT,             -- the reason, which the player is told; NULL if not banned
    banned_until  INTEGER NOT NULL DEFAULT 0, -- Unix time, at which loftd lifts the ban; or 0 for never
    muted_until   INTEGER NOT NULL DEFAULT 0, -- Unix time
    role          TEXT    NOT NULL DEFAULT 'none' CHECK (role IN ('none', 'moderator', 'admin')),
    CHECK ((name_key IS NULL) = (password_hash IS NULL))
) STRICT;

CREATE INDEX guests_by_last_visit ON players (seen_served_s) WHERE password_hash IS NULL;
CREATE INDEX keepers_by_last_visit ON players (seen_at)
    WHERE password_hash IS NOT NULL AND banned_for IS NULL;
CREATE INDEX banned_players ON players (id) WHERE banned_for IS NOT NULL;
CREATE INDEX muted_players ON players (id, muted_until) WHERE muted_until > 0;
CREATE INDEX staff ON players (id) WHERE role <> 'none';
CREATE INDEX bans ON players (banned_until) WHERE banned_for IS NOT NULL;

-- What a named player's name is compared by, beside players.name_key. None of these is unique, since
-- names from before format 2 may look alike. To have loftd make them all again at its next start,
-- set realm.name_keys_version to ''.
CREATE TABLE name_keys (
    player_id      INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    loose_key      TEXT NOT NULL, -- also forgives spacing, width and apostrophes; it finds a player
    skeleton       TEXT NOT NULL, -- how the name looks (UTS 39); it only refuses new names
    skeleton_lower TEXT NOT NULL, -- likewise, in small letters
    skeleton_upper TEXT NOT NULL  -- and in capitals
) STRICT;

CREATE INDEX names_by_loose_key ON name_keys (loose_key);
CREATE INDEX names_by_skeleton ON name_keys (skeleton);
CREATE INDEX names_by_skeleton_lower ON name_keys (skeleton_lower);
CREATE INDEX names_by_skeleton_upper ON name_keys (skeleton_upper);

-- Names that a moderator has taken away. No account, bird or pet can be given one that looks like
-- them. The keys are those of name_keys.
CREATE TABLE removed_names (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    name           TEXT NOT NULL,
    player_id      INTEGER REFERENCES players ON DELETE CASCADE, -- whom it binds; NULL for everyone
    loose_key      TEXT NOT NULL,
    skeleton       TEXT NOT NULL,
    skeleton_lower TEXT NOT NULL,
    skeleton_upper TEXT NOT NULL
) STRICT;

CREATE INDEX removed_names_by_player ON removed_names (player_id) WHERE player_id NOT NULL;
CREATE INDEX removed_names_by_loose_key ON removed_names (loose_key);
CREATE INDEX removed_names_by_skeleton ON removed_names (skeleton);
CREATE INDEX removed_names_by_skeleton_lower ON removed_names (skeleton_lower);
CREATE INDEX removed_names_by_skeleton_upper ON removed_names (skeleton_upper);

-- Birds that a moderator has renamed. Players are shown this name in the events up to that one, in
-- any loft's journal. The events are not rewritten, since finding them would hold the realm up.
CREATE TABLE renamed_birds (
    bird       INTEGER PRIMARY KEY,
    new_name   TEXT    NOT NULL,
    last_event INTEGER NOT NULL
) STRICT;

-- A browser that is logged in.
CREATE TABLE logins (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    token_hash BLOB    NOT NULL UNIQUE, -- BLAKE2b of the cookie, which is itself never stored
    created_at INTEGER NOT NULL,
    seen_at    INTEGER NOT NULL DEFAULT 0, -- its last use, to within an hour; 0 if that was its first
    browser    TEXT    NOT NULL DEFAULT '' -- such as "Firefox on Android"; empty if unknown
) STRICT;

CREATE INDEX logins_by_player ON logins (player_id);

-- What lets a named player set a new password, once.
CREATE TABLE recovery_codes (
    player_id  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    code_hash  BLOB    NOT NULL CHECK (length(code_hash) = 32), -- BLAKE2b; the code is never stored
    created_at INTEGER NOT NULL
) STRICT;

-- An admin's link that logs a player in, once.
CREATE TABLE login_links (
    player_id  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    code_hash  BLOB    NOT NULL UNIQUE CHECK (length(code_hash) = 32), -- likewise
    expires_at INTEGER NOT NULL
) STRICT;

-- The last 32 addresses from which a player has logged in or connected, each for 30 days from its
-- last use. They are personal data: with realm.address_key, anyone can test an address against them.
CREATE TABLE addresses (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    hash      INTEGER NOT NULL, -- SipHash of the address, or for IPv6 of its /64
    seen_at   INTEGER NOT NULL, -- the first time on the last day that it was used
    is_proxy  INTEGER NOT NULL CHECK (is_proxy IN (0, 1)), -- or loopback: it stands for many
    PRIMARY KEY (player_id, hash)
) STRICT, WITHOUT ROWID;

CREATE INDEX addresses_by_hash ON addresses (hash);
CREATE INDEX addresses_by_age ON addresses (seen_at);

-- Addresses from which no new account can be made. A row is deleted once its ban has ended.
CREATE TABLE address_bans (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    hash      INTEGER NOT NULL UNIQUE, -- as in addresses
    player_id INTEGER REFERENCES players ON DELETE SET NULL, -- whose it was, if it was given so
    banned_by TEXT    NOT NULL,        -- as audit.admin
    ends_at   INTEGER NOT NULL
) STRICT;

CREATE INDEX address_bans_by_player ON address_bans (player_id) WHERE player_id NOT NULL;
CREATE INDEX address_bans_by_end ON address_bans (ends_at);

-- The last command that took effect for each of a player's recent pages. It is saved with the
-- command's effect, so that one sent again after a lost reply is not run twice.
CREATE TABLE clients (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    client    TEXT    NOT NULL,
    last_id   INTEGER NOT NULL,
    used_ms   INTEGER NOT NULL, -- Unix time, in milliseconds
    PRIMARY KEY (player_id, client)
) STRICT, WITHOUT ROWID;

CREATE TABLE lofts (
    player_id      INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    dice_key       BLOB    NOT NULL CHECK (length(dice_key) = 16), -- secret: it decides every roll
    coins          INTEGER NOT NULL CHECK (coins >= 0),            -- the sum of the player's ledger
    has_woken      INTEGER NOT NULL CHECK (has_woken IN (0, 1)),   -- 0 until the first connection
    awake_in_run   INTEGER NOT NULL, -- realm.run while the player is connected, or else 0
    day            INTEGER NOT NULL CHECK (day >= 1),
    day_ms         INTEGER NOT NULL CHECK (day_ms BETWEEN 0 AND 119999),     -- the place in the day
    carried_ms     INTEGER NOT NULL CHECK (carried_ms BETWEEN 0 AND 119999), -- away, short of a day
    accounted_ms   INTEGER NOT NULL, -- the realm's clock when day_ms and carried_ms were true
    cut_off_on_day INTEGER NOT NULL DEFAULT 0, -- its dusk fell after the last sign of life; or 0
    has_trap       INTEGER NOT NULL CHECK (has_trap IN (0, 1)),
    hand_fed_today INTEGER NOT NULL CHECK (hand_fed_today IN (0, 1)),
    tossed_today   INTEGER NOT NULL CHECK (tossed_today IN (0, 1)),
    routine        TEXT    NOT NULL DEFAULT 'off' CHECK (routine IN ('off', 'on', 'paused')),
    perches        INTEGER NOT NULL CHECK (perches BETWEEN 1 AND 50),
    nest_boxes     INTEGER NOT NULL CHECK (nest_boxes BETWEEN 1 AND 5),
    birds_bought   INTEGER NOT NULL,
    practices      INTEGER NOT NULL, -- practice catches begun
    strays_caught  INTEGER NOT NULL,
    rings          INTEGER NOT NULL DEFAULT 0, -- on its wall: see drawn_birds
    drawn_bird     INTEGER NOT NULL DEFAULT 0, -- the one of those that waits, or 0
    holds_caught_bird INTEGER NOT NULL DEFAULT 0 CHECK (holds_caught_bird IN (0, 1)),
    race_wins      INTEGER NOT NULL,
    derby_cups     INTEGER NOT NULL DEFAULT 0,
    first_rosettes  INTEGER NOT NULL,
    second_rosettes INTEGER NOT NULL,
    third_rosettes  INTEGER NOT NULL,
    unread_mail    INTEGER NOT NULL,
    news_latest    INTEGER NOT NULL DEFAULT 0, -- the highest events.news_number
    news_seen      INTEGER NOT NULL DEFAULT 0, -- the highest that a client has shown
    guided_until   INTEGER NOT NULL, -- the guide shows while strays_caught is lower
    strain         TEXT,             -- the name that the birds from its nests carry

    -- Lists of words, with spaces between.
    goals          TEXT    NOT NULL, -- reached
    breeds_owned   TEXT    NOT NULL, -- ever
    breeds_caught  TEXT    NOT NULL,
    colours_owned  TEXT    NOT NULL,
    decorations    TEXT    NOT NULL, -- owned
    on_show        TEXT    NOT NULL,
    tips_seen      TEXT    NOT NULL
) STRICT;

-- The game's breeds, for joining with. loftd writes them at each start, and never reads them.
CREATE TABLE breeds (
    breed  TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    class  TEXT NOT NULL, -- racing, flying or fancy
    rarity TEXT NOT NULL  -- common, uncommon, rare, epic, legendary or mythic
) STRICT, WITHOUT ROWID;

-- Every bird that a loft has or had, its eggs, and the stray that waits there. The key keeps a
-- loft's present birds side by side in the file, so that loading or training them touches few pages.
--
-- Genes are one letter a locus from each parent. "+" is the wild type (blue, bar), and "-" is a
-- hen's missing second Z chromosome. In order, the loci and their other alleles are:
--   almond (M), colour (A ash-red, b brown), dilute (d), pattern (T T-pattern, C chequer,
--   c barless), spread (S), recessive red (e), grizzle (G), crest (r), grouse (g), slipper (L).
CREATE TABLE birds (
    id                     INTEGER NOT NULL UNIQUE,
    player_id              INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    name                   TEXT    NOT NULL,
    ring                   TEXT    NOT NULL, -- country, year of hatching, serial
    breed                  TEXT    NOT NULL, -- a cross has its sire's, which gives only its class
    sex                    TEXT    NOT NULL CHECK (sex IN ('cock', 'hen')),
    origin                 TEXT    NOT NULL CHECK (origin IN ('starter', 'shop', 'stray', 'neighbour', 'bred')),
    -- Present: home, outside, nesting, egg, squab, tossed, racing, showing, listed, at_stud, lost
    -- or stray.
    -- Departed: dead, sold, retired, or gone, which is lost for good.
    status                 TEXT    NOT NULL,
    hatched_on_day         INTEGER NOT NULL, -- below 1 if it is older than the loft
    departed_on_day        INTEGER NOT NULL, -- 0 while it is present
    lost_on_day            INTEGER NOT NULL DEFAULT 0, -- 0 unless it is lost, gone or a familiar stray
    flew_today             INTEGER NOT NULL CHECK (flew_today IN (0, 1)),
    last_flew_on_day       INTEGER NOT NULL DEFAULT 0, -- before today, or 0
    in_usual_flock         INTEGER NOT NULL CHECK (in_usual_flock IN (0, 1)), -- "same flock again"
    in_kit                 INTEGER NOT NULL DEFAULT 0 CHECK (in_kit IN (0, 1)), -- for the street's mixes
    bond                   INTEGER NOT NULL CHECK (bond BETWEEN 0 AND 100),
    condition              INTEGER NOT NULL CHECK (condition BETWEEN 0 AND 100),
    show_quality           INTEGER NOT NULL CHECK (show_quality BETWEEN 40 AND 100),
    type                   INTEGER NOT NULL DEFAULT 0 CHECK (type BETWEEN 0 AND 100), -- for shows
    speed                  INTEGER NOT NULL CHECK (speed BETWEEN 0 AND speed_potential),
    stamina                INTEGER NOT NULL CHECK (stamina BETWEEN 0 AND stamina_potential),
    navigation             INTEGER NOT NULL CHECK (navigation BETWEEN 0 AND navigation_potential),
    power                  INTEGER NOT NULL CHECK (power BETWEEN 0 AND power_potential),
    intelligence           INTEGER NOT NULL CHECK (intelligence BETWEEN 0 AND intelligence_potential),
    speed_potential        INTEGER NOT NULL CHECK (speed_potential <= 100),
    stamina_potential      INTEGER NOT NULL CHECK (stamina_potential <= 100),
    navigation_potential   INTEGER NOT NULL CHECK (navigation_potential <= 100),
    power_potential        INTEGER NOT NULL CHECK (power_potential <= 100),
    intelligence_potential INTEGER NOT NULL CHECK (intelligence_potential <= 100),
    genes_from_sire        TEXT    NOT NULL CHECK (length(genes_from_sire) = 10),
    genes_from_dam         TEXT    NOT NULL CHECK (length(genes_from_dam) = 10),
    knowledge              BLOB    NOT NULL DEFAULT x'00', -- the keeper's odds on each pair of alleles
    dna_tested             INTEGER NOT NULL DEFAULT 0 CHECK (dna_tested IN (0, 1)),
    blood                  BLOB    NOT NULL DEFAULT x'00', -- its breeds' shares; zeros if it has one
    is_cross               INTEGER NOT NULL DEFAULT 0 CHECK (is_cross IN (0, 1)),
    sire                   INTEGER NOT NULL DEFAULT 0, -- 0 unless it was bred in the realm
    dam                    INTEGER NOT NULL DEFAULT 0,
    breeder                INTEGER NOT NULL DEFAULT 0, -- may be a former keeper; 0 if none is known
    inbreeding             REAL    NOT NULL DEFAULT 0, -- Wright's coefficient
    chicks                 INTEGER NOT NULL DEFAULT 0,
    longest_toss_km        INTEGER NOT NULL DEFAULT 0,
    locked                 INTEGER NOT NULL DEFAULT 0 CHECK (locked IN (0, 1)), -- against sale
    found                  INTEGER NOT NULL DEFAULT 0 CHECK (found IN (0, 1)), -- and waits for a perch
    reward_paid            INTEGER NOT NULL DEFAULT 0 CHECK (reward_paid IN (0, 1)), -- to a finder
    price                  INTEGER NOT NULL DEFAULT 0, -- 0 unless it is listed or at stud
    heat                   INTEGER NOT NULL DEFAULT 0, -- 0 unless it is racing or showing
    races                  INTEGER NOT NULL DEFAULT 0,
    race_wins              INTEGER NOT NULL DEFAULT 0,
    club_wins              INTEGER NOT NULL DEFAULT 0,
    regional_wins          INTEGER NOT NULL DEFAULT 0,
    best_velocity          INTEGER NOT NULL DEFAULT 0, -- metres a minute
    shows                  INTEGER NOT NULL DEFAULT 0,
    rosettes               INTEGER NOT NULL DEFAULT 0,
    CHECK ((departed_on_day > 0) = (status IN ('dead', 'sold', 'retired', 'gone'))),
    PRIMARY KEY (player_id, departed_on_day, id)
) STRICT, WITHOUT ROWID;

-- It holds all that the market searches by, so that loftd reads the offers quickly as it starts.
CREATE INDEX birds_on_offer ON birds (
    id, price, status, breed, is_cross, sex, genes_from_sire, genes_from_dam,
    speed, stamina, navigation, power, intelligence, speed_potential, stamina_potential,
    navigation_potential, power_potential, intelligence_potential
) WHERE price > 0;
CREATE INDEX lost_birds ON birds (id, lost_on_day, found) WHERE status = 'lost';
CREATE INDEX retired_birds ON birds (player_id, departed_on_day) WHERE status = 'retired';

-- The parents of every bird bred in the realm. It outlasts the birds' rows, which go with a deleted
-- account, so that the inbreeding of their descendants stays right.
CREATE TABLE lineage (
    bird       INTEGER PRIMARY KEY,
    sire       INTEGER NOT NULL CHECK (sire < bird),
    dam        INTEGER NOT NULL CHECK (dam < bird),
    inbreeding REAL    NOT NULL
) STRICT;

CREATE INDEX lineage_by_sire ON lineage (sire);
CREATE INDEX lineage_by_dam ON lineage (dam);

-- The chicks of cocks at stud and of birds drawn in mixes, and who kept that parent at the time. It
-- may have been sold since.
CREATE TABLE stud_chicks (
    bird         INTEGER PRIMARY KEY,
    keeper_id    INTEGER NOT NULL, -- may be a former keeper
    drawn_parent INTEGER           -- NULL if the sire was hired
) STRICT;

-- The frozen copy of a bird that followed a mix's winner down. The real one never leaves its loft.
-- A copy that is caught stays, as a ring on the winner's wall, and any other is deleted. From name
-- on, the columns are those of birds.
CREATE TABLE drawn_birds (
    id                     INTEGER PRIMARY KEY, -- from the same sequence as birds.id
    player_id              INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- the winner
    stage                  TEXT    NOT NULL CHECK (stage IN ('waiting', 'at_trap', 'caught', 'sent_home', 'bred_from', 'let_go')),
    mix                    INTEGER NOT NULL, -- no foreign key: a ring outlasts its mix
    roof                   INTEGER NOT NULL CHECK (roof BETWEEN 0 AND 7), -- the loser's
    keeper_id              INTEGER, -- the loser, who may be a former keeper
    townsperson            TEXT,    -- or the computer's keeper
    real_bird              INTEGER, -- NULL for a computer's bird that nobody has bred from
    name                   TEXT    NOT NULL,
    ring                   TEXT    NOT NULL,
    breed                  TEXT    NOT NULL,
    sex                    TEXT    NOT NULL,
    is_cross               INTEGER NOT NULL,
    blood                  BLOB    NOT NULL,
    genes_from_sire        TEXT    NOT NULL,
    genes_from_dam         TEXT    NOT NULL,
    show_quality           INTEGER NOT NULL,
    type                   INTEGER NOT NULL,
    speed                  INTEGER NOT NULL,
    stamina                INTEGER NOT NULL,
    navigation             INTEGER NOT NULL,
    power                  INTEGER NOT NULL,
    intelligence           INTEGER NOT NULL,
    speed_potential        INTEGER NOT NULL,
    stamina_potential      INTEGER NOT NULL,
    navigation_potential   INTEGER NOT NULL,
    power_potential        INTEGER NOT NULL,
    intelligence_potential INTEGER NOT NULL,
    CHECK ((keeper_id IS NULL) = (townsperson NOT NULL))
) STRICT;

CREATE INDEX drawn_birds_by_player ON drawn_birds (player_id);
CREATE UNIQUE INDEX drawn_birds_at_lofts ON drawn_birds (player_id, stage)
    WHERE stage IN ('waiting', 'at_trap', 'caught');
CREATE INDEX drawn_birds_by_keeper ON drawn_birds (keeper_id) WHERE keeper_id NOT NULL;
CREATE INDEX drawn_birds_by_real_bird ON drawn_birds (real_bird) WHERE real_bird NOT NULL;

-- The first chick of each colour in each breed to hatch in the realm.
CREATE TABLE colour_register (
    id         INTEGER PRIMARY KEY,
    breed      TEXT    NOT NULL,
    colour     TEXT    NOT NULL,
    player_id  INTEGER NOT NULL, -- its breeder, who may be a former keeper
    bird       INTEGER NOT NULL,
    hatched_at INTEGER,          -- NULL if it is from format 1, and its journal had forgotten
    UNIQUE (breed, colour)
) STRICT;

CREATE INDEX colour_register_by_player ON colour_register (player_id, breed);

-- A keeper's private note on a bird. It stays with the keeper when the bird leaves.
CREATE TABLE bird_notes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    bird      INTEGER NOT NULL,
    text      TEXT    NOT NULL,
    PRIMARY KEY (player_id, bird)
) STRICT, WITHOUT ROWID;

-- The birds of deleted accounts that are in other keepers' pedigrees or on their walls, with what a
-- pedigree shows of them, and the computer's birds that keepers have bred from. All but the last
-- column are those of birds.
CREATE TABLE former_birds (
    id              INTEGER PRIMARY KEY,
    player_id       INTEGER NOT NULL,
    name            TEXT    NOT NULL,
    ring            TEXT    NOT NULL,
    breed           TEXT    NOT NULL,
    sex             TEXT    NOT NULL,
    origin          TEXT    NOT NULL,
    status          TEXT    NOT NULL, -- home, unless it had departed
    genes_from_sire TEXT    NOT NULL,
    genes_from_dam  TEXT    NOT NULL,
    blood           BLOB    NOT NULL,
    is_cross        INTEGER NOT NULL,
    sire            INTEGER NOT NULL,
    dam             INTEGER NOT NULL,
    breeder         INTEGER NOT NULL DEFAULT 0,
    inbreeding      REAL    NOT NULL,
    hatched_on_day  INTEGER NOT NULL,
    departed_on_day INTEGER NOT NULL,
    show_quality    INTEGER NOT NULL,
    type            INTEGER NOT NULL DEFAULT 0,
    chicks          INTEGER NOT NULL,
    longest_toss_km INTEGER NOT NULL,
    races           INTEGER NOT NULL,
    race_wins       INTEGER NOT NULL,
    best_velocity   INTEGER NOT NULL,
    shows           INTEGER NOT NULL,
    rosettes        INTEGER NOT NULL,
    speed           INTEGER NOT NULL,
    stamina         INTEGER NOT NULL,
    navigation      INTEGER NOT NULL,
    power           INTEGER NOT NULL,
    intelligence    INTEGER NOT NULL,
    townsperson     TEXT -- who keeps it, if the computer does; its player_id is then 0
) STRICT;

CREATE INDEX computers_birds ON former_birds (townsperson, ring) WHERE townsperson NOT NULL;

-- A nest box that is in use: by two eggs and their parents, and after the hatching by the squabs.
CREATE TABLE nests (
    player_id      INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    number         INTEGER NOT NULL CHECK (number BETWEEN 1 AND 5),
    hatches_on_day INTEGER NOT NULL,
    fledges_on_day INTEGER NOT NULL,
    at_stud        INTEGER NOT NULL DEFAULT 0 CHECK (at_stud IN (0, 1)), -- the cock is another's
    cock           INTEGER NOT NULL,
    hen            INTEGER NOT NULL,
    first_chick    INTEGER NOT NULL,
    second_chick   INTEGER NOT NULL,
    drawn_cock     INTEGER NOT NULL DEFAULT 0 CHECK (drawn_cock IN (0, 1)), -- in a mix, from another loft
    drawn_hen      INTEGER NOT NULL DEFAULT 0 CHECK (drawn_hen IN (0, 1)),
    PRIMARY KEY (player_id, number)
) STRICT, WITHOUT ROWID;

-- A toss that is under way. Its birds are those with the status "tossed".
CREATE TABLE tosses (
    player_id INTEGER PRIMARY KEY REFERENCES lofts ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    site      TEXT    NOT NULL,
    left_ms   INTEGER NOT NULL, -- places in the day
    due_ms    INTEGER NOT NULL
) STRICT;

-- The stray that waits at a loft. If a stranger flies off, its row in birds goes too.
CREATE TABLE strays (
    player_id     INTEGER PRIMARY KEY REFERENCES lofts ON DELETE CASCADE,
    bird          INTEGER NOT NULL, -- no foreign key, by which a wrong id would tie up another loft
    leaves_on_day INTEGER NOT NULL,
    young         INTEGER NOT NULL DEFAULT 0 CHECK (young IN (0, 1)), -- as it arrived
    frightened    INTEGER NOT NULL CHECK (frightened IN (0, 1)), -- no more attempts today

    -- Another keeper's lost bird stays in that keeper's loft until it is sent home or kept. The
    -- stray is then only its likeness, and these name the real one. Otherwise they are 0.
    ringed_bird   INTEGER NOT NULL DEFAULT 0,
    ringed_keeper INTEGER NOT NULL DEFAULT 0,
    caught        INTEGER NOT NULL DEFAULT 0 CHECK (caught IN (0, 1))
) STRICT;

CREATE INDEX ringed_strays ON strays (ringed_bird) WHERE ringed_bird > 0;

-- A catching game that is under way at a loft's Trap.
CREATE TABLE attempts (
    player_id  INTEGER PRIMARY KEY REFERENCES lofts ON DELETE CASCADE,
    bird       INTEGER NOT NULL, -- the stray, or for a practice a bird of the loft's own
    occasion   INTEGER NOT NULL, -- the day on which it began, or the number of the practice
    practice   INTEGER NOT NULL CHECK (practice IN (0, 1)),
    distance   INTEGER NOT NULL CHECK (distance >= 0), -- steps from the Trap
    grain      INTEGER NOT NULL CHECK (grain >= 0),
    turns_left INTEGER NOT NULL CHECK (turns_left >= 1),
    mood       TEXT    NOT NULL, -- secret: feeding, curious or alert
    posture    TEXT    NOT NULL, -- the mood as the player sees it
    drawn      INTEGER NOT NULL DEFAULT 0 CHECK (drawn IN (0, 1)) -- the bird is one of drawn_birds
) STRICT;

-- A "while you were away" report that has not been dismissed.
CREATE TABLE away_reports (
    player_id   INTEGER PRIMARY KEY REFERENCES lofts ON DELETE CASCADE,
    days        INTEGER NOT NULL CHECK (days >= 1),
    left_on_day INTEGER NOT NULL,
    left_at_ms  INTEGER NOT NULL DEFAULT 0, -- on the realm's clock
    flock_size  INTEGER NOT NULL,
    lured_days  INTEGER NOT NULL DEFAULT 0, -- on which a flock drew strays to the Trap
    feed_cost   INTEGER NOT NULL
) STRICT;

-- A player's macaw or hedgehog, as of accounted_ms: its minutes are lived only when it is looked at.
-- A pet minute takes one game second. Lists are words with spaces between. Foods 1 to 4 are seeds,
-- pellets and fruit for a macaw, and raspberries, apple, mealworms and beetles for a hedgehog.
CREATE TABLE pets (
    player_id         INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    species           TEXT    NOT NULL CHECK (species IN ('macaw', 'hedgehog')),
    name              TEXT    NOT NULL,
    coat              TEXT    NOT NULL,
    accounted_ms      INTEGER NOT NULL,
    day               INTEGER NOT NULL CHECK (day >= 1), -- in its own calendar
    minute            INTEGER NOT NULL CHECK (minute BETWEEN 0 AND 1439),
    woken_minutes     INTEGER NOT NULL, -- for which it will yet stay up past bedtime
    rolls             INTEGER NOT NULL, -- training sessions or trips so far
    climate           TEXT    NOT NULL, -- natural, warm, cool or automatic

    -- What it is doing. The trick, food and toy mean nothing in a task that has none.
    task_number       INTEGER NOT NULL,
    doing             TEXT    NOT NULL,
    activity          TEXT    NOT NULL, -- sets the metabolic rate
    with_keeper       INTEGER NOT NULL CHECK (with_keeper IN (0, 1)),
    task_minutes      INTEGER NOT NULL, -- 0 if it is open-ended
    task_minutes_left INTEGER NOT NULL CHECK (task_minutes_left BETWEEN 0 AND task_minutes),
    task_trick        TEXT    NOT NULL,
    task_food         TEXT    NOT NULL,
    task_toy          TEXT    NOT NULL,
    task_extent       REAL    NOT NULL, -- a swing's degrees, a ball's m/s, or a trip's metres

    -- reserve_kj = what it came with + eaten_kj - spent_kj + unmet_kj
    reserve_kj        REAL    NOT NULL CHECK (reserve_kj >= 0),
    eaten_kj          REAL    NOT NULL,
    spent_kj          REAL    NOT NULL,
    unmet_kj          REAL    NOT NULL, -- spent with the reserve empty

    -- Needs, where more is better. Hygiene is only a macaw's, and love of accessories a hedgehog's.
    satiety           REAL    NOT NULL CHECK (satiety BETWEEN 0 AND 100),
    water             REAL    NOT NULL CHECK (water BETWEEN 0 AND 100),
    stamina           REAL    NOT NULL CHECK (stamina BETWEEN 0 AND 100),
    fun               REAL    NOT NULL CHECK (fun BETWEEN 0 AND 100),
    social            REAL    NOT NULL CHECK (social BETWEEN 0 AND 100),
    comfort           REAL    NOT NULL CHECK (comfort BETWEEN 0 AND 100),
    diet              REAL    NOT NULL CHECK (diet BETWEEN 0 AND 100),
    hygiene           REAL    NOT NULL CHECK (hygiene BETWEEN 0 AND 100),
    love              REAL    NOT NULL CHECK (love BETWEEN 0 AND 100),
    health            REAL    NOT NULL CHECK (health BETWEEN 0 AND 100),
    happiness         REAL    NOT NULL CHECK (happiness BETWEEN 0 AND 100),

    bowl_1_g          REAL    NOT NULL CHECK (bowl_1_g >= 0),
    bowl_2_g          REAL    NOT NULL CHECK (bowl_2_g >= 0),
    bowl_3_g          REAL    NOT NULL CHECK (bowl_3_g >= 0),
    bowl_4_g          REAL    NOT NULL CHECK (bowl_4_g >= 0),
    diet_1            REAL    NOT NULL, -- each food's share of the energy eaten lately
    diet_2            REAL    NOT NULL,
    diet_3            REAL    NOT NULL,
    diet_4            REAL    NOT NULL,
    dish_ml           REAL    NOT NULL CHECK (dish_ml >= 0),
    owned             TEXT    NOT NULL,
    in_use            TEXT    NOT NULL, -- decorations that are up, accessories that are worn

    wave_skill        REAL    NOT NULL CHECK (wave_skill BETWEEN 0 AND 100),
    turn_skill        REAL    NOT NULL CHECK (turn_skill BETWEEN 0 AND 100),
    wings_skill       REAL    NOT NULL CHECK (wings_skill BETWEEN 0 AND 100),
    dance_skill       REAL    NOT NULL CHECK (dance_skill BETWEEN 0 AND 100),
    hello_skill       REAL    NOT NULL CHECK (hello_skill BETWEEN 0 AND 100),
    performed_today   TEXT    NOT NULL, -- tricks that have been paid for

    foraging_skill    REAL    NOT NULL CHECK (foraging_skill BETWEEN 0 AND 100),
    searches_left     INTEGER NOT NULL CHECK (searches_left >= 0), -- today
    haul              TEXT    NOT NULL, -- of the latest trip; secret until it is home
    haul_repeats      BLOB    NOT NULL DEFAULT x'0000000000000000', -- a byte for each kind of find: how many beyond one
    haul_coins        INTEGER NOT NULL, -- what that is worth, until it is home
    basket_coins      INTEGER NOT NULL CHECK (basket_coins >= 0), -- what unsold finds are worth
    collection        TEXT    NOT NULL,
    keepsakes         TEXT    NOT NULL DEFAULT '', -- those of the collection that are on the roof
    PRIMARY KEY (player_id, species)
) STRICT, WITHOUT ROWID;

-- What happened in a loft in its last 720 days. Those of a day change carry the new day.
--   kind                                             detail             amount
--   day                                                                 birds that faced the hawk
--   hawk                                             escaped or killed
--   stray_arrived, stray_left, tamed
--   stray_caught                                                        days lost, or 0
--   paired, new_breed                                                   coins
--   hatched, fledged, gone
--   proven                                           the allele
--   toss_return                                      the site           stats gained
--   lost                                             the site
--   walked_in                                                           days late
--   retired                                                             its chicks
--   new_colour, registered                           the colour
--   goal                                             the goal           coins
--   placed                                           the contest        coins won
--   derby_placed                                                        birds in the field
--   mix_flown                                        won or lost        the mix
--   market_sold, market_bought, stud_hired                              coins, after any fee
--   ringed_sent                                                         coins
--   ringed_kept, ringed_missed, returned, adopted, note_left
--   drawn_came, drawn_caught, drawn_sent, drawn_paired   the townsperson, if any
--   kit_bird_caught, kit_bird_sent, kit_bird_paired      its sex
--   bought                                           the item           coins
--   order_filled                                     the buyer          coins
--   cock_bought                                                         coins
--   sold, granted, coins_taken                                          coins
--   letter                                           a moderator's words
--   away                                                                days caught up
--   pet_adopted                                      the species
--   pet_bought                                       the item           coins
--   keepsake                                         the find
--   pet_earned                                       tricks or foraging coins
CREATE TABLE events (
    player_id   INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    id          INTEGER NOT NULL,
    happened_at INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    away        INTEGER NOT NULL CHECK (away IN (0, 1)), -- during a catch-up
    mail        INTEGER NOT NULL DEFAULT 0 CHECK (mail IN (0, 1)), -- it shows in the mailbox
    bird_id     INTEGER, -- no foreign key: a stray that flew off has no row
    name        TEXT,    -- of the bird or pet, at the time
    breed       TEXT,
    is_cross    INTEGER NOT NULL DEFAULT 0 CHECK (is_cross IN (0, 1)), -- the breed is only its sire's
    detail      TEXT,
    amount      INTEGER,
    place       INTEGER, -- in a race, a show or the Derby
    keeper_id   INTEGER, -- another player who had a part in it; no foreign key
    news_number INTEGER, -- from 1 in each loft, if it came unasked while the player was connected
    PRIMARY KEY (player_id, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX mail ON events (player_id, id) WHERE mail;

-- An event that would be dropped within 90 real days moves here if it is a grant, a sale, or
-- concerns another keeper. The columns are those of events.
CREATE TABLE archived_events (
    player_id   INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    id          INTEGER NOT NULL,
    happened_at INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    kind        TEXT    NOT NULL,
    away        INTEGER NOT NULL,
    bird_id     INTEGER,
    name        TEXT,
    breed       TEXT,
    detail      TEXT,
    amount      INTEGER,
    keeper_id   INTEGER,
    PRIMARY KEY (player_id, id)
) STRICT, WITHOUT ROWID;

-- Every movement of coins. Entries older than 720 days fold into one with id 0, whose reason is
-- "opening_balance"; a grant does so only after 90 real days.
-- The other reasons are founding, feed, dealer, the shop's items, nest, order, order_cock,
-- goal, new_breed, entry_fee, entry_refund, prize, market_purchase, market_sale, market_fee,
-- ringed_reward, pet_food, pet_item, tricks, foraging, grant and taken. After five rows of entry_fee
-- in a day, more fees are added to the fifth, and so are refunds to the fifth entry_refund.
CREATE TABLE ledger (
    player_id   INTEGER NOT NULL REFERENCES lofts ON DELETE CASCADE,
    id          INTEGER NOT NULL,
    happened_at INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    amount      INTEGER NOT NULL, -- below 0 if the player paid
    reason      TEXT    NOT NULL,
    PRIMARY KEY (player_id, id)
) STRICT, WITHOUT ROWID;

-- Twelve birds of one race or show. It is added with its first entry, and deleted three days of the
-- realm's clock after it is settled.
CREATE TABLE heats (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    contest   TEXT    NOT NULL, -- club, regional, national, classic or show
    phase     TEXT    NOT NULL, -- open, running or settled
    starts_ms INTEGER NOT NULL,
    due_ms    INTEGER NOT NULL, -- of its next phase, or when it was settled
    has_room  INTEGER NOT NULL DEFAULT 0 CHECK (has_room IN (0, 1)) -- as of the last entry or withdrawal
) STRICT;

CREATE INDEX heats_by_start ON heats (contest, starts_ms, has_room);
CREATE INDEX heats_to_come ON heats (due_ms) WHERE phase <> 'settled';
CREATE INDEX heats_settled ON heats (due_ms) WHERE phase = 'settled';

-- A bird in a heat, as it was when it was entered. The computer's best are added at the start, when
-- all the scores are rolled. A score is secret until the heat has shown it.
CREATE TABLE runners (
    heat            INTEGER NOT NULL REFERENCES heats ON DELETE CASCADE,
    slot            INTEGER NOT NULL CHECK (slot BETWEEN 0 AND 11),
    player_id       INTEGER, -- may be a former keeper, once the heat has started
    bird            INTEGER,
    rival           TEXT, -- the name of a computer's loft, which has no player and no bird's id
    name            TEXT    NOT NULL,
    breed           TEXT    NOT NULL,
    is_cross        INTEGER NOT NULL,
    sex             TEXT    NOT NULL,
    show_quality    INTEGER NOT NULL,
    type            INTEGER NOT NULL DEFAULT 0,
    condition       INTEGER NOT NULL,
    genes_from_sire TEXT    NOT NULL,
    genes_from_dam  TEXT    NOT NULL,
    merit           REAL    NOT NULL, -- its form or marks, before luck
    east_m          INTEGER NOT NULL, -- of its loft, from the middle of town
    north_m         INTEGER NOT NULL,
    score           REAL    NOT NULL, -- metres a minute, or marks
    seconds         INTEGER NOT NULL, -- of flying
    place           INTEGER NOT NULL,
    CHECK ((player_id IS NULL) = (rival NOT NULL)),
    PRIMARY KEY (heat, slot)
) STRICT, WITHOUT ROWID;

CREATE INDEX runners_by_player ON runners (player_id, heat) WHERE player_id NOT NULL;
CREATE INDEX runners_by_bird ON runners (bird, heat) WHERE bird NOT NULL;

-- A loft's points in a season, which is a week of the realm's clock.
CREATE TABLE standings (
    season    INTEGER NOT NULL,
    board     TEXT    NOT NULL, -- racing or showing
    player_id INTEGER NOT NULL, -- may be a former keeper
    points    INTEGER NOT NULL CHECK (points > 0),
    wins      INTEGER NOT NULL,
    PRIMARY KEY (player_id, season, board)
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_in_order ON standings (season, board, points DESC, wins DESC, player_id);

-- The rows of standings that wait here while their keeper is banned.
CREATE TABLE hidden_standings (
    season    INTEGER NOT NULL,
    board     TEXT    NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    PRIMARY KEY (player_id, season, board)
) STRICT, WITHOUT ROWID;

-- How many lofts have each number of points, so that a rank needs no count of all those above it.
CREATE TABLE standing_counts (
    season INTEGER NOT NULL,
    board  TEXT    NOT NULL,
    points INTEGER NOT NULL,
    lofts  INTEGER NOT NULL,
    PRIMARY KEY (season, board, points)
) STRICT, WITHOUT ROWID;

-- The fastest win of each division.
CREATE TABLE records (
    division  TEXT    PRIMARY KEY,
    velocity  REAL    NOT NULL,
    player_id INTEGER NOT NULL, -- may be a former keeper
    name      TEXT    NOT NULL -- of the bird
) STRICT, WITHOUT ROWID;

-- A season's Derby. It is added with its first entry, starts as the season ends, and is kept for good.
CREATE TABLE derbies (
    season     INTEGER PRIMARY KEY CHECK (season BETWEEN 1 AND 1000000),
    phase      TEXT    NOT NULL, -- open; running, while its birds are given their places; or settled
    bird_count INTEGER NOT NULL  -- its rows in derby_runners
) STRICT;

CREATE INDEX derbies_to_come ON derbies (season) WHERE phase <> 'settled';

-- A bird in a Derby, as it was when it was entered. The computer's are added at the start, and those
-- of banned keepers are then deleted. A velocity is secret until the bird has its place.
CREATE TABLE derby_runners (
    id              INTEGER PRIMARY KEY,
    season          INTEGER NOT NULL REFERENCES derbies,
    player_id       INTEGER, -- may be a former keeper, once the Derby has started
    bird            INTEGER,
    rival           TEXT, -- the name of a computer's loft, which has no player and no bird's id
    name            TEXT    NOT NULL,
    breed           TEXT    NOT NULL,
    is_cross        INTEGER NOT NULL,
    sex             TEXT    NOT NULL,
    genes_from_sire TEXT    NOT NULL,
    genes_from_dam  TEXT    NOT NULL,
    form            REAL    NOT NULL CHECK (abs(form) < 60000), -- before luck
    velocity        REAL    NOT NULL CHECK (velocity BETWEEN 0 AND 60000), -- metres a minute
    place           INTEGER NOT NULL DEFAULT 0 CHECK (place >= 0),
    is_owed         INTEGER NOT NULL DEFAULT 0, -- its loft was set aside, and has yet to get the result
    CHECK ((player_id IS NULL) = (rival NOT NULL))
) STRICT;

CREATE UNIQUE INDEX derby_runners_by_player ON derby_runners (player_id, season) WHERE player_id NOT NULL;
CREATE INDEX derby_runners_by_bird ON derby_runners (bird) WHERE bird NOT NULL;
CREATE INDEX derby_runners_by_form ON derby_runners (season, form DESC) WHERE place = 0;
CREATE INDEX derby_runners_in_order ON derby_runners (season, place, velocity DESC);

-- A street of eight roofs. It is deleted when its last keeper goes. Round 1 is due six hours into
-- the realm's clock, and each of the others twelve hours after the one before.
CREATE TABLE streets (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT    NOT NULL,
    season INTEGER NOT NULL CHECK (season >= 1), -- the week that its roofs' points are of
    round  INTEGER NOT NULL CHECK (round BETWEEN 0 AND 100000000) -- the last flown, or due at its founding
) STRICT;

CREATE INDEX streets_by_round ON streets (round);

-- A roof with no player is the computer's. Who keeps it, and with what birds, follows from the
-- realm's key.
CREATE TABLE roofs (
    street      INTEGER NOT NULL REFERENCES streets ON DELETE CASCADE,
    roof        INTEGER NOT NULL CHECK (roof BETWEEN 0 AND 7),
    player_id   INTEGER REFERENCES players ON DELETE SET NULL,
    points      INTEGER NOT NULL DEFAULT 0, -- one for each mix won, and each bird sent home
    flown       INTEGER NOT NULL DEFAULT 0,
    won         INTEGER NOT NULL DEFAULT 0 CHECK (won BETWEEN 0 AND min(flown, points)),
    has_pennant INTEGER NOT NULL DEFAULT 0 CHECK (has_pennant IN (0, 1)), -- for the week before
    calls       TEXT, -- secret: three words, sealed for the next mix
    PRIMARY KEY (street, roof)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX roofs_by_player ON roofs (player_id);

-- The last week in which a keeper chose to leave a street.
CREATE TABLE street_leavers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    season    INTEGER NOT NULL
) STRICT;

-- A mix that has been flown. It is deleted after 28 rounds, and may outlast its street.
CREATE TABLE mixes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    street      INTEGER NOT NULL,
    street_name TEXT    NOT NULL,
    round       INTEGER NOT NULL CHECK (round BETWEEN 1 AND 100000000),
    last_event  INTEGER NOT NULL, -- before it, to tell which of renamed_birds came after
    winner      INTEGER NOT NULL CHECK (winner IN (0, 1)), -- a side
    drawn       INTEGER CHECK (drawn BETWEEN 0 AND 4) -- the slot of the loser's bird that followed
) STRICT;

CREATE INDEX mixes_by_street ON mixes (street, round);

CREATE TABLE mix_sides (
    mix       INTEGER NOT NULL REFERENCES mixes ON DELETE CASCADE,
    side      INTEGER NOT NULL CHECK (side IN (0, 1)),
    roof      INTEGER NOT NULL CHECK (roof BETWEEN 0 AND 7),
    player_id INTEGER, -- may be a former keeper; NULL for the computer
    paint     TEXT,
    calls     TEXT    NOT NULL,
    climb     INTEGER NOT NULL, -- the kit's strength for each call
    cut       INTEGER NOT NULL,
    "drop"    INTEGER NOT NULL,
    luck_1    INTEGER NOT NULL, -- in each pass
    luck_2    INTEGER NOT NULL,
    luck_3    INTEGER NOT NULL,
    PRIMARY KEY (mix, side)
) STRICT, WITHOUT ROWID;

CREATE INDEX mix_sides_by_player ON mix_sides (player_id) WHERE player_id NOT NULL;

-- A bird of a player's kit, as it looked in a mix. The other columns are those of birds.
CREATE TABLE mix_birds (
    mix             INTEGER NOT NULL REFERENCES mixes ON DELETE CASCADE,
    side            INTEGER NOT NULL,
    slot            INTEGER NOT NULL,
    bird            INTEGER NOT NULL,
    name            TEXT    NOT NULL,
    breed           TEXT    NOT NULL,
    is_cross        INTEGER NOT NULL,
    sex             TEXT    NOT NULL,
    genes_from_sire TEXT    NOT NULL,
    genes_from_dam  TEXT    NOT NULL,
    blood           BLOB, -- NULL if it is of one breed
    PRIMARY KEY (mix, side, slot)
) STRICT, WITHOUT ROWID;

-- The townsfolk's orders that each loft has filled. The orders themselves follow from the realm's
-- key and clock, and are not stored.
CREATE TABLE filled_orders (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    order_id    INTEGER NOT NULL, -- the same for every loft, and higher for one that opened later
    happened_at INTEGER NOT NULL,
    tier        TEXT    NOT NULL CHECK (tier IN ('easy', 'middling', 'hard')),
    buyer       TEXT    NOT NULL, -- one of the townsfolk, who are run by the computer
    bird        INTEGER NOT NULL UNIQUE,
    coins       INTEGER NOT NULL CHECK (coins > 0),
    thanks      TEXT    NOT NULL,
    PRIMARY KEY (player_id, order_id)
) STRICT, WITHOUT ROWID;

-- The cocks that each loft has bought from the travelling dealer, who has one for an order.
CREATE TABLE order_cocks (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    order_id    INTEGER NOT NULL,
    happened_at INTEGER NOT NULL,
    tier        TEXT    NOT NULL CHECK (tier IN ('middling', 'hard')),
    bird        INTEGER NOT NULL,
    coins       INTEGER NOT NULL CHECK (coins > 0),
    PRIMARY KEY (player_id, order_id)
) STRICT, WITHOUT ROWID;

-- Sales at the market, and hires of cocks at stud. One is kept for 90 days, and then for as long as
-- either party's ledger is whole and can be checked against it.
CREATE TABLE deals (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    happened_at INTEGER NOT NULL,
    kind        TEXT    NOT NULL CHECK (kind IN ('sale', 'stud')),
    bird        INTEGER NOT NULL,
    breed       TEXT    NOT NULL,
    seller_id   INTEGER REFERENCES players ON DELETE SET NULL,
    buyer_id    INTEGER REFERENCES players ON DELETE SET NULL,
    price       INTEGER NOT NULL CHECK (price BETWEEN 1 AND 1000000),
    fee         INTEGER NOT NULL -- the market's share of the price
) STRICT;

CREATE INDEX deals_by_seller ON deals (seller_id, happened_at);
CREATE INDEX deals_by_buyer ON deals (buyer_id, happened_at);

-- The last 1,000 lines of the town's chat, 100 of each street's, and 20 notes on each loft. The text
-- of news follows the player's name.
CREATE TABLE chat (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    happened_at INTEGER NOT NULL,
    kind        TEXT    NOT NULL CHECK (kind IN ('said', 'news')),
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text        TEXT    NOT NULL,
    street      INTEGER REFERENCES streets ON DELETE CASCADE, -- on which it was said, if any
    host_id     INTEGER REFERENCES players ON DELETE CASCADE, -- on whose loft it is a note, if any
    CHECK (street IS NULL OR host_id IS NULL)
) STRICT;

CREATE INDEX chat_by_player ON chat (player_id);
CREATE INDEX chat_by_room ON chat (street, host_id);
CREATE INDEX chat_by_host ON chat (host_id) WHERE host_id NOT NULL;

-- The last 10,000 reports that players made to the moderators.
CREATE TABLE reports (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    happened_at INTEGER NOT NULL,
    reporter_id INTEGER REFERENCES players ON DELETE SET NULL,
    kind        TEXT    NOT NULL DEFAULT 'line' CHECK (kind IN ('line', 'name', 'loft', 'bird', 'strain')),
    line        INTEGER,          -- of the chat, if that is its kind
    bird        INTEGER,          -- likewise
    player_id   INTEGER NOT NULL, -- who is reported; may be a former keeper
    text        TEXT    NOT NULL, -- the line or the name as it then was; for a loft, its birds' names
    reason      TEXT,             -- in the reporter's words
    handled_at  INTEGER,          -- NULL while it is open
    handled_by  TEXT,             -- as audit.admin
    outcome     TEXT,             -- the admin command that closed it
    UNIQUE (reporter_id, line)
) STRICT;

CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX open_reports ON reports (id) WHERE handled_at IS NULL;

-- Whom a player follows or blocks.
CREATE TABLE ties (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    other_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    relation  TEXT    NOT NULL CHECK (relation IN ('follow', 'block')),
    PRIMARY KEY (player_id, other_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX ties_by_other ON ties (other_id, relation);

-- The lofts that loftd has set aside, because it could not load them. It tries each again at every
-- start, and one that has been mended then gets the birds and prizes of the heats that it missed.
CREATE TABLE quarantine (
    player_id   INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    happened_at INTEGER NOT NULL,
    cause       TEXT    NOT NULL
) STRICT;

-- While many players are online, a commit appends one row here instead of changing their lofts'
-- tables, which get the changes within a minute. After a crash, loftd plays these rows as it starts.
-- `writes` is a series of entries, each four numbers and then the statement's values: the player's
-- id, the statement's id, the size of the values that name the row, and the size of them all. A
-- statement of 0 says that the player's earlier entries are in the tables. See packing.c.
CREATE TABLE pending_writes (
    id        INTEGER PRIMARY KEY,
    logged_at INTEGER NOT NULL,
    writes    BLOB    NOT NULL
) STRICT;

CREATE TABLE pending_statements (
    id  INTEGER PRIMARY KEY,
    sql TEXT NOT NULL
) STRICT;

-- Pending writes that a loft's tables refused after a crash, because of damage or an edit by hand.
-- The loft is set aside, and loftd tries them again at each start. Deleting the row gives them up.
CREATE TABLE unwritten_lofts (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    cause     TEXT NOT NULL,
    writes    BLOB NOT NULL
) STRICT;

-- What was done with `loftd admin` or the console. It outlasts the players that it names.
CREATE TABLE audit (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    happened_at INTEGER NOT NULL,
    admin       TEXT    NOT NULL, -- the system user who ran the command, or the player's name
    action      TEXT    NOT NULL,
    player_id   INTEGER,
    player      TEXT,             -- the name at the time
    detail      TEXT              -- coins, a new name, a reason or an announcement; never a password
) STRICT;

CREATE INDEX audit_by_player ON audit (player_id) WHERE player_id NOT NULL;
CREATE INDEX audit_by_admin ON audit (admin);
CREATE INDEX audit_by_action ON audit (action);

-- One row for each player and real day on which they were connected.
CREATE TABLE visits (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    utc_day   INTEGER NOT NULL, -- Unix time / 86400
    PRIMARY KEY (player_id, utc_day)
) STRICT, WITHOUT ROWID;

-- How many accounts were made on a real day, and how many of them came on each of the next 30.
CREATE TABLE cohorts (
    days_later INTEGER NOT NULL, -- 0 for the number that were made
    joined_day INTEGER NOT NULL, -- Unix time / 86400
    players    INTEGER NOT NULL,
    PRIMARY KEY (days_later, joined_day)
) STRICT, WITHOUT ROWID;

-- Each real hour in which anything happened. All but visits are saved only every ten minutes.
CREATE TABLE hourly_totals (
    utc_hour    INTEGER PRIMARY KEY, -- Unix time / 3600
    most_online INTEGER NOT NULL,
    visits      INTEGER NOT NULL, -- rows that it added to visits
    coins_made  INTEGER NOT NULL, -- without what one player paid another
    coins_sunk  INTEGER NOT NULL  -- likewise, and less the fees that were refunded
) STRICT;

-- The views for admins. Times are UTC, in a form that compares with datetime('now', '-1 day').

CREATE VIEW admin_players AS
SELECT players.id, name, password_hash IS NULL AS guest,
       awake_in_run IS (SELECT run FROM realm WHERE live) AS online,
       coins, day, has_trap, perches, strays_caught, banned_for,
       iif(muted_until > unixepoch(), datetime(muted_until, 'unixepoch'), NULL) AS muted_until_utc,
       datetime(created_at, 'unixepoch') AS created_utc,
       datetime(seen_at, 'unixepoch') AS seen_utc, role,
       datetime(nullif(banned_until, 0), 'unixepoch') AS banned_until_utc, strain, routine
FROM players JOIN lofts ON player_id = players.id;

CREATE VIEW admin_visits AS
SELECT player_id, name AS player, date(utc_day * 86400, 'unixepoch') AS date_utc,
       date(created_at, 'unixepoch') AS joined_utc, utc_day - created_at / 86400 AS days_later
FROM visits JOIN players ON players.id = player_id;

CREATE VIEW admin_days AS
SELECT date(utc_hour * 3600, 'unixepoch') AS date_utc, sum(visits) AS active,
       max(most_online) AS most_online, sum(coins_made) AS coins_made, sum(coins_sunk) AS coins_sunk
FROM hourly_totals GROUP BY date_utc;

CREATE VIEW admin_addresses AS
SELECT player_id, name AS player, printf('%016x', hash) AS address_hash, is_proxy,
       datetime(addresses.seen_at, 'unixepoch') AS seen_utc
FROM addresses JOIN players ON players.id = player_id;

-- Departed birds too, but no egg, and no stray that is yet to be caught.
CREATE VIEW admin_birds AS
SELECT birds.id, player_id, players.name AS owner, birds.name,
       iif(is_cross, 'cross', breed) AS breed, status, ring, sex, origin,
       nullif(sire, 0) AS sire, nullif(dam, 0) AS dam, inbreeding,
       hatched_on_day, nullif(departed_on_day, 0) AS departed_on_day, bond,
       speed, stamina, navigation, power, intelligence, show_quality, type,
       nullif(breeder, 0) AS breeder_id
FROM birds JOIN players ON players.id = player_id
WHERE status <> 'egg' AND (status <> 'stray' OR lost_on_day > 0);

CREATE VIEW admin_register AS
SELECT breed, colour, player_id, coalesce(name, 'a former keeper') AS player, bird AS bird_id,
       datetime(hatched_at, 'unixepoch') AS hatched_utc
FROM colour_register LEFT JOIN players ON players.id = player_id;

-- Each bird that followed a winner down, and waits or was caught. A banned keeper is not named.
CREATE VIEW admin_rings AS
SELECT drawn_birds.id, player_id, winners.name AS player, stage, mix, real_bird AS bird_id,
       iif(losers.banned_for IS NULL, drawn_birds.name, 'A pigeon') AS name, ring,
       iif(is_cross, 'cross', breed) AS breed, sex, keeper_id,
       coalesce(iif(losers.banned_for IS NULL, losers.name, NULL), townsperson, 'a former keeper') AS keeper,
       keeper_id IS NULL AS computer
FROM drawn_birds JOIN players AS winners ON winners.id = player_id
                 LEFT JOIN players AS losers ON losers.id = keeper_id;

CREATE VIEW admin_pets AS
SELECT player_id, players.name AS owner, species, pets.name, coat, day,
       printf('%02d:%02d', minute / 60, minute % 60) AS clock, doing,
       round(satiety) AS satiety, round(health) AS health, round(happiness) AS happiness, owned,
       keepsakes
FROM pets JOIN players ON players.id = player_id;

CREATE VIEW admin_events AS
SELECT events.id, player_id, players.name AS player, day, kind, away, bird_id, events.name, breed,
       detail, amount, datetime(happened_at, 'unixepoch') AS happened_utc, keeper_id, place
FROM events JOIN players ON players.id = player_id
UNION ALL
SELECT archived_events.id, player_id, players.name, day, kind, away, bird_id, archived_events.name,
       breed, detail, amount, datetime(happened_at, 'unixepoch'), keeper_id, NULL
FROM archived_events JOIN players ON players.id = player_id;

-- A player's amounts add up to their coins.
CREATE VIEW admin_ledger AS
SELECT ledger.id, player_id, players.name AS player, day, amount, reason,
       datetime(happened_at, 'unixepoch') AS happened_utc
FROM ledger JOIN players ON players.id = player_id;

-- Birds for sale, and cocks at stud. A ban hides a keeper's offers.
CREATE VIEW admin_offers AS
SELECT birds.id AS bird_id, player_id, players.name AS seller, iif(status = 'listed', 'sale', 'stud') AS kind,
       birds.name, iif(is_cross, 'cross', breed) AS breed, price
FROM birds JOIN players ON players.id = player_id
WHERE price > 0 AND banned_for IS NULL;

CREATE VIEW admin_deals AS
SELECT deals.id, datetime(happened_at, 'unixepoch') AS happened_utc, kind, bird AS bird_id, breed,
       sellers.name AS seller, buyers.name AS buyer, price, fee, seller_id, buyer_id
FROM deals LEFT JOIN players AS sellers ON sellers.id = seller_id
           LEFT JOIN players AS buyers ON buyers.id = buyer_id;

-- Orders filled, and cocks bought from the travelling dealer. Coins are below 0 if the player paid.
CREATE VIEW admin_orders AS
SELECT player_id, name AS player, datetime(happened_at, 'unixepoch') AS happened_utc, kind, order_id,
       tier, buyer, bird AS bird_id, coins, thanks
FROM (SELECT player_id, happened_at, 'filled' AS kind, order_id, tier, buyer, bird, coins, thanks
      FROM filled_orders UNION ALL
      SELECT player_id, happened_at, 'cock', order_id, tier, NULL, bird, -coins, NULL FROM order_cocks)
JOIN players ON players.id = player_id;

-- Each bird in each race and show. Its score and place are NULL until the heat is settled.
CREATE VIEW admin_results AS
SELECT heat, contest, phase, starts_ms, player_id,
       coalesce(players.name, rival, 'a former keeper') AS keeper,
       player_id IS NULL AS computer, bird AS bird_id, runners.name,
       iif(phase = 'settled', score, NULL) AS score, iif(phase = 'settled', place, NULL) AS place
FROM runners JOIN heats ON heats.id = heat LEFT JOIN players ON players.id = player_id;

CREATE VIEW admin_standings AS
SELECT season, board, player_id, coalesce(name, 'a former keeper') AS player, points, wins
FROM (SELECT * FROM standings UNION ALL SELECT * FROM hidden_standings)
LEFT JOIN players ON players.id = player_id;

-- Each bird in each Derby. Its velocity and place are NULL until it has been clocked in.
CREATE VIEW admin_derbies AS
SELECT season, phase, player_id, coalesce(players.name, rival, 'a former keeper') AS keeper,
       player_id IS NULL AS computer, bird AS bird_id, derby_runners.name, round(form, 1) AS form,
       iif(place, velocity, NULL) AS velocity, nullif(place, 0) AS place
FROM derby_runners JOIN derbies USING (season) LEFT JOIN players ON players.id = player_id;

-- Each roof of each street, with its line of the table for that week. Sealed calls are left out.
CREATE VIEW admin_streets AS
SELECT street AS street_id, streets.name AS street, season AS week, roof, player_id,
       players.name AS keeper, player_id IS NULL AS computer, points, flown, won,
       has_pennant AS pennant
FROM roofs JOIN streets ON streets.id = street LEFT JOIN players ON players.id = player_id;

-- Each side of each mix that has been flown. The computer's have no keeper.
CREATE VIEW admin_mixes AS
SELECT mix, street AS street_id, street_name AS street, round, (round + 13) / 14 AS week, roof,
       player_id, iif(player_id, coalesce(name, 'a former keeper'), NULL) AS keeper,
       player_id IS NULL AS computer, side = winner AS won, calls, climb, cut, "drop"
FROM mix_sides JOIN mixes ON mixes.id = mix LEFT JOIN players ON players.id = player_id;

CREATE VIEW admin_chat AS
SELECT chat.id, datetime(happened_at, 'unixepoch') AS happened_utc, kind, player_id, name AS player,
       text, CASE WHEN street THEN 'street' WHEN host_id THEN 'loft' ELSE 'town' END AS channel,
       street AS street_id, (SELECT name FROM streets WHERE id = street) AS street,
       host_id, (SELECT name FROM players WHERE id = host_id) AS host
FROM chat JOIN players ON players.id = player_id;

CREATE VIEW admin_reports AS
SELECT reports.id, datetime(happened_at, 'unixepoch') AS happened_utc, reporters.name AS reporter,
       player_id, coalesce(players.name, 'a former keeper') AS player, line, text,
       kind, bird AS bird_id, reason, datetime(handled_at, 'unixepoch') AS handled_utc, handled_by, outcome
FROM reports LEFT JOIN players ON players.id = player_id
             LEFT JOIN players AS reporters ON reporters.id = reporter_id;

-- The most by which the other views trail the game. It is 0 unless many players are online.
CREATE VIEW admin_lag AS
SELECT coalesce((SELECT max(1, unixepoch() - logged_at) FROM pending_writes ORDER BY id LIMIT 1), 0)
       AS seconds;

CREATE VIEW admin_audit AS
SELECT id, datetime(happened_at, 'unixepoch') AS happened_utc, admin, action, player, detail
FROM audit;
