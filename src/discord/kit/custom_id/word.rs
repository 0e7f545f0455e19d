//! The parts of an id that are one word.

/// An enum whose variants are each written as one word in an id.
macro_rules! words {
    ($name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];

            pub(in crate::discord) fn word(self) -> &'static str {
                match self { $($name::$variant => $word),* }
            }

            pub fn read(word: &str) -> Option<$name> {
                $name::ALL.iter().copied().find(|known| known.word() == word)
            }
        }
    };
}

words!(Action {
    Join = "join",
    Partner = "partner",
    Leave = "leave",
    Quit = "quit",
    Fill = "fill",
    Unfill = "unfill",
    Start = "start",
    Hand = "hand",
    Scores = "scores",
    Rules = "rules",
    Back = "back",
    Resume = "resume",
    End = "end",
    ProposeEnd = "propose",
    Close = "close",
    VoteEnd = "agree",
    VoteOn = "playon",
    Rematch = "rematch",
    AskForRules = "change",
    UseRules = "use",
    UseFittingRules = "fit",
    AskForTeams = "teams",
    TeamUp = "team",
    UndoTeams = "unteam",
    AgreeToPause = "pause",
    Question = "question",
    Log = "log",
    HandAside = "open",
    BackAside = "return",
    Nudge = "nudge",
    MakeFast = "fast",
    MakeSlow = "slow",
    Marks = "marks",
    Pause = "hold",
    AskToEnd = "stop",
    Show = "show",
    Export = "export",
    Say = "say",
    StopSuggestions = "unaided",
    AllowSuggestions = "aided",
    PostRules = "post-rules",
    RulesCard = "card",
});

words!(Switch {
    TellInChannel = "channel",
    TextOnly = "text",
    DrawForMe = "draw",
    PlayEmptyTurns = "empty",
    PickForMe = "pick",
    PartnerGoingOut = "leave",
    AskBeforeDiscard = "ask",
    Nudges = "nudges",
    LargePrint = "large",
    Phrases = "talk",
});

words!(Home {
    Start = "start",
    PlayNow = "live",
    PlayOverDays = "days",
    More = "more",
    Tables = "tables",
    Table = "table",
    HowToPlay = "how",
    Rules = "rules",
    Settings = "settings",
    Autopilot = "autopilot",
    Away = "away",
    Stats = "stats",
    Leaderboard = "board",
    HouseRules = "house",
    Privacy = "privacy",
    AskToForget = "forget",
    Records = "records",
    PostRecords = "post-records",
    PostStats = "post-stats",
    KeepScore = "pad",
    OpenPad = "open-pad",
});

words!(Preference {
    All = "all",
    Hours = "hours",
    Zone = "zone",
    Quiet = "quiet",
    BookNames = "books",
    ServerZone = "server-zone",
});

words!(TournamentAction {
    Join = "join",
    AskToLeave = "leave",
    LeaveNow = "quit",
    LeaveAfterGame = "last",
    Start = "start",
    Rules = "rules",
    Results = "results",
    End = "end",
    EndAndStopTables = "stop",
});

words!(InPerson {
    MyTable = "mine",
    Score = "score",
    More = "more",
    AskForGuests = "guests",
    AddGuests = "add",
    Redraw = "redraw",
    PrintDraw = "draw",
    PrintStandings = "standings",
    AskToConfirm = "scores",
    Confirm = "confirm",
    AskToClaim = "guest",
    Claim = "claim",
});

pub(in crate::discord) use words;
