### Every word of the kit, in English. To add a language, copy this file to its two-letter code.
###
### *Stars* make words bold, but may not begin a continued line.
### The letters A and B stay in every language, and no word names a color.
### An attribute is another wording, used when all the conditions in its name hold: floor (people
### are the frogs), tents (folded counters), no-boards and no-log (that sheet is left out), and
### page (a problem as the kit maker says it), and text (plain text for speech and braille, which has
### numbered parts in place of sheets, and nothing to see or cut).
### The first that holds wins. A message named after a template, such as rules-aim, goes to it.
### In the floor game a cell is a place, a slide is a step, and a jump is a walk around.
### No message spells a row, such as AB.AB, since speech would run it together.
### A number that ends a sheet's message follows a no-break space, so that it is never alone on a line.

activity = Frog swap
file-players = { $title }: players’ sheets ({ $kit })
    .text = { $title }: text for the players ({ $kit })
file-host = { $title }: host key ({ $kit })
    .text = { $title }: host key as text ({ $kit })
file-projector = { $title }: projector ({ $kit })
footer-host = Host only
footer-sheet = Sheet { $number } of { $count }
footer-page = { $number } of { $count }
footer-one-sided = Print one-sided
host-badge = Host key
continued = { $name } (continued)

# A size on the players' sheets, where 2+2 would be read as a sum. It is the variable $frogs.
size-equal =
    { $count ->
        [one] { $count } frog a side
       *[other] { $count } frogs a side
    }
size-unequal = { $a } A and { $b } B frogs

# Read aloud for the dot of a row, as in "A, A, empty, B, B". That list is the variable $row.
spoken-empty = empty

# Some sheets of the players' file, as in "sheets 3, 4 and 6". It is the variable $sheets.
list-sheets =
    { $count ->
        [one] sheet { $list }
       *[other] sheets { $list }
    }
    .text = { $count ->
        [one] part { $list }
       *[other] parts { $list }
    }
list-range = { $first } to { $last }
list-more = { $most }, { $next }
list-and = { $most } and { $last }

## Rules. Each caption stands under a picture.

rules-name = Rules
rules-players = 1 to 6 players, one team
    .floor = One team, with { $people } people as the frogs
rules-bring = You need { $cells } cells, { $count } frogs and a pencil
    .text = You need { $cells } cells and { $count } frogs
    .floor_no-boards = You need markers, letters and a pencil
    .floor = You need mats, cards and a pencil
rules-start = Start
rules-goal = Goal
rules-way-a = *A* moves only to larger numbers.
    .floor = *A* walks only to larger numbers.
rules-way-b = *B* moves only to smaller numbers.
    .floor = *B* walks only to smaller numbers.
rules-moves = Move one frog into the empty cell
    .floor = Go to the empty place, one frog at a time
rules-slide = *Slide* one cell forward.
    .floor = *Step* one place forward.
rules-jump = *Jump* over one frog with the other letter.
    .floor = *Walk around* one frog with the other letter.
rules-fair = Either side may move next: there are no turns, and nobody owns a side. No frog is
    captured. Frogs with the same letter are alike. Keep the row facing the same way.
    .floor = Either side may move next: there are no turns. Nobody leaps, and nobody is out. Frogs
        with the same letter are alike. Always read the row from the front.
rules-routine = Agree before anyone touches a frog
    .text = Agree before anyone moves a frog
    .floor = Agree before anyone walks
rules-say = *Say* from where to where.
rules-check = A friend *checks* the middle frog. Alone? You do.
    .text = A friend checks the middle frog, by touch. Alone? You do.
    .floor = A watcher *checks* the middle frog.
rules-move = *Move.* Or point or speak, and a helper moves.
    .text = Move. Or speak, and a helper moves.
    .floor = *Walk.* Or point or speak, and a helper carries your letter.
rules-write = *Write* the whole row. The empty cell is a dot.
    .text_no-log = Record the move in a way that you make up.
    .text = Dictate or write the whole row.
    .floor_no-log = *Record* the move in your own way.
    .floor = *Write* the whole row. The empty place is a dot.
    .no-log = *Record* the move in a way that you make up.
rules-blocked = Blocked? Never slide back
    .floor = Blocked? Never step back
rules-stuck = *No frog can move,* and it is not the goal.
rules-again = *Start again* from the very beginning.
rules-practice = Or *practice* from an earlier row in your log.
    .no-log = Or *practice* from an earlier row in your record.
rules-compare = *From the same start,* solved attempts tie. Otherwise, more legal moves is further.
    Practice and speed do not count.

aim-one-size = Swap the two groups of frogs
    .floor = You are the frogs. Swap ends!
aim-smallest-first = Swap the two groups. Start with { $frogs }.
    .floor = Swap ends! Start with { $frogs }.
time-usual = 10 to 20 minutes
time-longer = Over 20 minutes

never-backwards = *Never* backwards
never-same = *Never* over the same letter
    .floor = *Never* around the same letter
never-two = *Never* over two frogs
    .floor = *Never* around two frogs
never-off = *Never* off the row

alt-slide = { $row }. A straight arrow leads { $side } into the empty cell.
    .floor = { $row }. A straight arrow leads { $side } into the empty place.
alt-jump = { $row }. An arrow leads { $side } past the other letter into the empty cell.
    .floor = { $row }. An arrow leads { $side } past the other letter into the empty place.
alt-forbidden = { $row }. The arrow from { $side } is crossed out.
alt-say = { $row }. A player says that A goes past B.
alt-check = { $row }. Another player looks at the B in the middle.
alt-move = { $row }. A has moved, and B is still there.
alt-write = A pencil writes: { $row }.
alt-stuck = { $row }. Each frog’s arrow runs into a bar, since none can move.
alt-again = An arrow goes round to the start: { $row }.
alt-practice = An arrow leads back from the last written line to an earlier one.

## Boards and counters

boards-name = Boards and counters
    .text = A board to feel
boards-name-one = Board and counters
boards-name-boards = Boards
boards-name-board = Board
boards-name-counters = Counters
boards-start = Start
boards-goal = Goal
boards-set-up = Put the frogs on the lily pads like this, each facing its way.
boards-fold-alt = A flat counter is folded into a tent, with its two flaps tucked underneath.
boards-fold-line = fold
boards-cut-line = cut

note-cut = *Cut out* the frogs, with help. No scissors? Write A and B on scraps of paper.
    .tents = *Cut out* the frogs, with help. *Fold* back on the solid lines, and overlap the two
        flaps as a base. No scissors? Write A and B on scraps of paper.
note-more = *Cut out* these frogs too, for the longer row.
note-small = These pieces are small. Around children, use large paper counters or written letters.

pond-only = { $frogs }
pond-first = Start here: { $frogs }
pond-next = Next: { $frogs }
strip-part = part { $part } of { $parts }
strip-tab = Tape under cell { $before }
alt-pads = Empty lily pads, one for each cell from { $first } to { $last }
alt-counter = Frog { $side }, on an arrow that points its way

way-a = A goes this way
way-b = B goes this way

ruler-metric = 100 mm
ruler-inches = 4 in
ruler-advice = Made for { $paper }. Print one-sided at 100%, with browser headers and footers off.
ruler-alt = A ruler with two bars, 100 millimeters and 4 inches long

## The floor game's plan, mats and cards

plan-name = The room from above
plan-lane = Lane for walking around
plan-frogs = Frogs stand behind the mats
plan-watchers = Watchers sit in front
plan-alt = From the front of the room to the back: the watchers, a row of mats numbered from the
    watchers’ left, a frog behind each mat but one, and a free lane.
plan-mats = *Lay the mats* in a row, one every 70 cm (28 in), so that the watchers read 1 at their
    left. The longest row needs { $length } m ({ $feet } ft) of floor.
plan-tape = *Tape* each mat down along all four edges, since loose paper can slip. You need
    { $count } m ({ $yards } yd) of masking tape.
plan-stand = *Stand* behind your mat, not on it. Face the watchers, and show them your card. Held like
    that, its arrow points your way.
plan-walk = *Walk around* in the lane behind the frogs. Keep it clear, and wide enough for a wheelchair.
plan-two-rows = *A large group?* Print the mats and cards twice. Lay the second row further along the
    same wall, numbered the same way, with watchers of its own.

mat-name = Mat { $number }
mats-stand = Stand behind this edge of the mat, and face the watchers.
mats-alt = An empty lily pad
card-name = Card for frog { $side }
cards-hold = Stand behind your mat, and show this side to the watchers. Then the arrow points your way.

cell-starts = { $side } starts
cell-starts-empty = starts empty
cell-ends = { $side } ends
cell-ends-empty = ends empty

## Log

log-name = Log: { $frogs }
log-team = Team
log-attempt = Attempt
log-how = *Write the whole row* after each move.
    .text = After each move, dictate the next line to a helper: its number, and the whole row. On a
        brailler, write one sign for each cell: a, b, or a hyphen for the empty cell.
log-copy = *Out of lines,* or want to *practice?* Copy your row to the same line of a fresh attempt.
    .text = Number each attempt. End it with “solved”, “blocked” or “practice”, and its number of legal
        moves. To practice, copy a row to the same line of a fresh attempt.
log-solved = solved
log-blocked = blocked
log-practice = practice
log-moves = Legal moves
log-alt = Numbered lines of empty boxes to write rows in. Line 0 holds the start: { $row }.
    .text = Line 0 is the start: { $row }.
alt-written = The frogs { $row } are written as A, dot, B.

## Investigation

investigation-name = How many moves?
investigation-team = Team
investigation-play = Play and count
investigation-play-how = Guess the number of moves. Then solve it, and make a mark for each move. 2+2
    means two A frogs and two B frogs. No board? Draw the cells.
    .text = Guess the number of moves. Then solve it, and count the slides, the jumps and all moves. 2+2
        means two A frogs and two B frogs, with one empty cell between them.
    .floor = Guess the number of moves. Then solve it, and make a mark for each move. 2+2 means two A
        frogs and two B frogs.
investigation-predict = Predict
investigation-predict-how = Look down each column. What would you count for these sizes?
    .text = Compare your counts from size to size. What would you count for these sizes?
investigation-unequal = Try unequal sides
investigation-unequal-how = 1+2 means one A frog and two B frogs. Guess first, then play. Choose the
    last size yourself. Does your pattern still work?
    .text = 1+2 means one A frog and two B frogs. Guess first, then play. Choose one more size yourself.
        Does your pattern still work?
investigation-explain = Explain why
investigation-rule = Write a rule that gives the number of moves for any two groups.
investigation-why = Why must it be so? Follow one frog: whom does it pass, and how far does it go?
investigation-alt = Empty boxes for slides, jumps and moves, for these sizes:
    .floor = Empty boxes for steps, walk-arounds and moves, for these sizes:
investigation-played-alt = Empty boxes for a guess, a tally of each kind of move, and the moves in all,
    for these sizes:

tally-size = Size
tally-slides = Slides
    .floor = Steps
tally-jumps = Jumps
    .floor = Walk-arounds
tally-moves = Moves
tally-guess = Guess

answers-name = Investigation: answers
answers-lead = Call the two group sizes a and b. Every route has *a × b jumps* and *a + b slides,*
    so *ab + a + b moves.*
    .floor = Call the two group sizes a and b. Every route has *a × b walk-arounds*
        and *a + b steps,* so *ab + a + b moves.*
answers-why = Why it is so
answers-why-jumps = *Jumps.* Every A has to get past every B, and the only way past is a jump. So each
    pair makes exactly one jump. In { $size } that is { $each } × { $each } = { $jumps } jumps.
    .floor = *Walk-arounds.* Every A has to get past every B, and the only way past is to walk around.
        So each pair does that exactly once. In { $size } that is { $each } × { $each } = { $jumps }
        walk-arounds.
answers-why-travel = *Distance.* Frogs with the same letter stay in order, so each frog moves as many
    cells as the other side has frogs, plus one. In { $size } each moves { $trip } cells, which makes
    { $travel } in all.
    .floor = *Distance.* Frogs with the same letter stay in order, so each frog moves as many places
        as the other side has frogs, plus one. In { $size } each moves { $trip } places, which makes
        { $travel } in all.
answers-why-slides = *Slides.* A jump covers two cells, so the jumps cover { $jumped } of the { $travel }.
    The other { $slides } must be slides: as many as there are frogs. { $jumps } + { $slides } =
    { $moves } moves.
    .floor = *Steps.* A walk around covers two places, so those cover { $jumped } of the { $travel }.
        The other { $slides } must be steps: as many as there are frogs. { $jumps } + { $slides } =
        { $moves } moves.
answers-why-any = *Any two groups.* Each of the a frogs of A goes b + 1 cells, and each of the b frogs
    of B goes a + 1. That is 2ab + a + b cells. The ab jumps cover 2ab, which leaves a + b slides.
    .floor = *Any two groups.* Each of the a frogs of A goes b + 1 places, and each of the b frogs of B
        goes a + 1. That is 2ab + a + b places. The ab walk-arounds cover 2ab, which leaves a + b steps.
answers-pairs = One dot for each pair
answers-pairs-alt = A grid with a line for each A and a column for each B. It has { $jumps } dots.
answers-wrong = The usual wrong turns
answers-wrong-double = *Doubling.* Twice the moves of { $half } is { $doubled }, too few for { $whole }. Ask
    which column doubles, and which grows faster.
    .text = Doubling. Twice the moves of { $half } is { $doubled }, too few for { $whole }. Ask which
        count doubles, and which grows faster.
answers-wrong-count = *One too many.* The start is a row, but not a move. Count from line 0.
answers-wrong-blocked = *Counting a blocked attempt,* or a move backwards. Only a solved, legal attempt
    gives the right numbers.
answers-wrong-equal = *A rule for equal sides only,* such as n × (n + 2). It is right as far as it
    goes. Ask what it says for 2+3.

## Challenges, for ages 11 and up. The questions give nothing away.

challenges-name = Challenges
challenges-team = Team
challenges-stuck = *Why do rows get stuck?* Copy some that did. What do they have in common? Can you
    tell early, while there are still moves?
challenges-method = *Write a method* that a friend can follow, without ever getting stuck. Let them test
    it on a longer row.
challenges-routes = *How many routes?* A route is a list of moves from the start to the goal. Count them
    for 2 frogs a side, and for 3. Why are there no more?
challenges-pattern = *Who moves?* Solve it with equal sides, and write the letter of each frog that
    moves. What pattern do you see? Why is it the same backwards?
challenges-lone = *One frog against many.* 1+3 means one A frog and three B frogs. Count the routes, and
    predict the last number. Why does your rule work?
challenges-size = Size
challenges-count = Routes
challenges-alt = Empty boxes for the number of routes, for these sizes:

challenge-answers-name = Challenges: answers
challenge-answers-stuck = Why rows get stuck
challenge-answers-stuck-why = “Two As stand together, with a B just right of them and the empty cell
    somewhere to their left. That B cannot jump two frogs, and the As have no room to part. So those
    three never move again.” It is the same in a mirror, and either move out of the third trap makes
    one of these.
    .floor = “Two As stand together, with a B just right of them and the empty place somewhere to
        their left. That B cannot pass two frogs, and the As have no room to part. So those three never
        move again.” It is the same in a mirror, and either move out of the third trap makes one of
        these.
challenge-answers-stuck-early = To tell early, look for the three traps on the first sheet. Of the
    { $rows } rows that { $size } can reach, { $blocked } are blocked, and { $lost } are lost though
    moves remain. A row can be lost after { $earliest } moves.
    .text = To tell early, check for the three traps in part 1. Of the { $rows } rows that { $size } can
        reach, { $blocked } are blocked, and { $lost } are lost though moves remain. A row can be lost
        after { $earliest } moves.
challenge-answers-method = A method
challenge-answers-method-why = “Where the sides meet, this keeps the letters taking turns, so there is
    always just one frog to pass.” Accept any wording that a friend can follow.
challenge-answers-pattern = Who moves
challenge-answers-pattern-what = The sides move in runs, which grow by one, stay level, and shrink again.
challenge-answers-pattern-why = “Film a route, and play it backwards in a mirror. That is a route too,
    with the letters in reverse order. With equal sides, our list begins and ends with A, and only one
    route opens with A. So the film shows the same one.” In { $unequal } it shows the other.
challenge-answers-runs = Moves in a row, if A opens
challenge-answers-routes = How many routes
challenge-answers-routes-why = There are two routes, with two or more frogs on each side. “Either side may
    open. After that we tried every choice, and the wrong one always ends with two frogs with the same letter
    in front of the other side. So each opening has just one route.”
challenge-answers-lone = One frog against many
challenge-answers-lone-why = These are the Fibonacci numbers: each is the sum of the two before it. “If A
    opens, one B gets home, and what is left is the start with one B fewer. If B opens, two get home,
    and it is the start with two fewer. So add the routes of those two.”
challenge-answers-size = Size
challenge-answers-count = Routes
lone-smaller = If { $side } opens, { $size } after move { $moves } is like { $smaller }: { $routes } routes.

## The lesson plan, which should stay one sheet. Messages that are not named after it are joined into
## its paragraphs.

lesson-name = Lesson plan
lesson-practice = *Pupils practice* keeping to rules, thinking ahead, learning from a failed try, and
    explaining an idea.
lesson-prepare = Prepare
lesson-minutes = Minutes
lesson-what = What happens
lesson-pages = Projector
lesson-shorter = *In 20 minutes,* act it out (5), play { $size } without writing (11), and talk (4).
lesson-act = Say this at the front
lesson-act-goal = “The two sides want to swap ends. Nobody ever goes backwards.”
lesson-act-slide = To the A beside the gap: “Go into the empty chair. That is a *slide.*”
    .floor = To the A beside the gap: “Go to the empty place. That is a *step.*”
lesson-act-jump = To the B beside that A: “Walk around the A, to the empty chair. That is a *jump.*”
    .floor = To the B beside that A: “*Walk around* the A, to the empty place.”
lesson-act-never = “You may pass only one frog, and only one with the other letter.”
lesson-act-team = “There are no turns. If nobody can move, start again.”
lesson-help = Help without telling
lesson-help-ask = “Which moves are there now?” “What could happen after each?” “Where did you last have a
    choice?”
lesson-help-stuck = *Stuck?* That is part of it. Have them change their last choice, or the one before. If
    they ask for more, use the first sheet of this key.
    .text = Stuck? That is part of it. Have them change their last choice, or the one before. If they
        ask for more, use part 1 of this key.
lesson-closing = Closing talk
lesson-closing-ask = Ask the projector’s questions, and let one team show its route. Listen for: “Two
    frogs with the same letter got in the way,” and “We looked one move ahead.”
    .text = Ask: “When did you know that you were stuck? What did you change the next time? What would
        you tell a new team?” Listen for: “Two frogs with the same letter got in the way,” and “We
        thought one move ahead.”

ages-play = *For ages* 6 and up.
ages-investigation = The investigation is for 9 and up.
ages-challenges = The challenges are for 11 and up.
prepare-lesson = *Print* the players’ file for each table of four to six ({ $sheets }), and add pencils.
    .text = Give each table the players’ text, on a device or in braille.
    .floor = *Print* the players’ file for each row of mats ({ $sheets }), and add pencils.
prepare-hold-back = Hold back the questions ({ $sheets }).
prepare-front = *At the front,* put five chairs in a row, write A, A, B, B on four pieces of paper, and open
    the projector’s file.
    .text = At the front, put five chairs in a row. Let the children who act say their letter and where
        they go.
    .floor = *At the front,* mark five places in a row, write A, A, B, B on four pieces of paper, and open
        the projector’s file.
part-act = *Act it out.* Four children hold the letters: the As at the class’s left, the Bs at its right,
    a gap between. Say the five lines below, then stop.
part-show = *Show the rules.* Vote with thumbs on “Is this allowed?”
    .text = Read out the rules, while each team makes every example on its board.
part-play = *Play { $size }.* Share the roles: say, check, move, write. Under 8s just play, and log a
    later attempt.
    .no-log = *Play { $size }.* Share the roles: say, check, move, record. Under 8s just play, and
        record a later attempt.
part-long = This size takes longer, so a good start is enough.
part-next = *Go on to { $size }* as each team is ready.
part-again = *Play again* with new roles, until each player can lead.
part-investigation = From age 9, first hand out the investigation, to guess and count in task 1.
part-talk = *Talk it over.*
part-results = Write the teams’ counts on the board, and have them predict the rest.
    .text = Collect the teams’ counts, and have them predict the rest.
longer-play = *In 90,* play 15 minutes longer.
longer-questions = Before the talk, add 30 for the questions that you held back.
longer-teach = Before the talk, add 30 in which teams write down their method, and test each other’s.
early-again = *Done early?* “Can you do it again without a mistake? Can the other side begin?”
early-larger = Then give them a longer row.
early-challenges = Older pupils take the challenges.

## The projector's pages, which have little room. Each has a short name for its footer, and most take
## their other words from the rules.

projector-name = Projector
projector-aim = Start and goal
projector-slide = The slide
    .floor = The step
projector-jump = The jump
    .floor = Walking around
projector-way-a = *A* goes only to the right.
projector-way-b = *B* goes only to the left.
projector-before = Before
projector-after = After
projector-question = Is this allowed?
projector-question-name = Three moves
projector-answer = The answers
projector-unknown = ?
projector-yes = Yes
projector-no = No
projector-routine = Playing together
projector-writing = Writing a row
    .no-log = Recording
projector-blocked = Blocked
projector-onward = Two ways on
projector-begin = Your turn
projector-closing = Let’s talk
projector-closing-name = Questions
projector-closing-stuck = When did you know that you were stuck?
projector-closing-again = What did you change the next time?
projector-closing-tip = What would you tell a new team?
projector-results = What did you count?
projector-results-name = Our results
projector-results-alt = Empty boxes for the class’s counts, for these sizes:
alt-asked = { $row }. An arrow leads from the { $side } at the left to the empty cell.
    .floor = { $row }. An arrow leads from the { $side } at the left to the empty place.
answer-allowed = Over *one* frog with the other letter
    .floor = Around *one* frog with the other letter

## The first sheet of the key

help-name = When a team is stuck
help-lead = Carry this sheet, out of the players’ sight. Help only when asked, one move at a time. Read
    their row with cell 1 at your left.
    .text = Keep this part at hand, away from the players. Help only when asked, one move at a time.
        Read their row from cell 1, which is at the left.
    .floor = Carry this sheet, out of the players’ sight. Help only when asked, one move at a time.
        Read their row from the front, with place 1 at your left.
help-fair = Were the rules kept?
help-check = Take their log. From line to line, one letter changes places with the dot: A to the right,
    B to the left. It may pass one frog, and only one with the other letter. No log? Ask for their last
    move.
    .text_no-log = { help-check.no-log }
    .text = Go through their log. From line to line, one letter changes places with the empty cell: A to
        the right, B to the left. It may pass one frog, and only one with the other letter. No log? Ask
        for their last move.
    .no-log = Take their record. In each move, one frog goes forward: A to the right, B to the left. It
        may pass one frog, and only one with the other letter. No record? Ask for their last move.
help-fouls = *The usual fouls* are sliding back and jumping over the same letter. Ask: “Which way does
    this frog go? Whom may it pass?” Then go to 4.
    .floor = *The usual fouls* are stepping back and walking around the same letter. Ask: “Which way
        does this frog go? Whom may it pass?” Then go to 4.
help-slips = *A copying slip* is no foul: a lost dot, a wrong or extra letter, a skipped line. Trust the
    frogs, have them mend what they wrote, and go to 2.
    .text = A copying slip is no foul: a lost empty cell, a wrong or extra letter, a skipped line. Trust
        the frogs, have them mend their line, and go to 2.
help-traps = Does their row have a trap?
help-traps-how = If so, the goal is out of reach, even if moves remain. Ask the question of one trap,
    and go to 4.
help-method = No trap? Then say the next move
help-jump = *Jump if you can.*
    .floor = *Walk around if you can.*
help-slide = *If not, slide.* If both sides can, slide *the side that moved last.* At the start, either.
    .floor = *If not, step.* If both sides can, *the side that moved last* steps. At the start, either.
help-unknown = *Nobody knows who moved last?* Take the slide that makes no trap.
    .floor = *Nobody knows who moved last?* Take the step that makes no trap.
help-sure = This method always reaches the goal. If it meets a trap, there was a foul before.
help-back = After a trap or a foul, go back
help-with-log = *With a log,* find the last line before the first trap or foul. They set up that row,
    copy it to the same line of a fresh attempt, and practice from there. If they ask for more, go to 3.
    .no-log = *With a record,* find the last row before the first trap or foul. They set up that row,
        and practice from there. If they ask for more, go to 3.
help-without-log = *Without a log,* they start again. Nobody slides back to rescue an attempt.
    .floor_no-log = *Without a record,* they start again. Nobody steps back to rescue an attempt.
    .floor = *Without a log,* they start again. Nobody steps back to rescue an attempt.
    .no-log = *Without a record,* they start again. Nobody slides back to rescue an attempt.
help-size = Frogs, A+B
help-moves = Moves from start to goal
help-sheet = sheet { $number }

index-routes = Routes, line by line
index-any-row = Any row, to look up
index-hint-cards = Hint cards

trap-right-heading = Two As, then a B, anywhere right of the empty cell
    .floor = Two As, then a B, anywhere right of the empty place
trap-right-ask = “How will this B get past those two?”
trap-left-heading = An A, then two Bs, anywhere left of the empty cell
    .floor = An A, then two Bs, anywhere left of the empty place
trap-left-ask = “How will this A get past those two?”
trap-around-heading = A, B, the empty cell, A, B, all next to each other
    .floor = A, B, the empty place, A, B, all next to each other
trap-around-ask = “Which moves are there? What comes after each?”
alt-trap = For example: { $row }.

## Running the activity

running-name = Running the activity
running-lead = This is a manual activity: the players make every move, and they check each other.
    Keep this key to yourself, since it gives the puzzle away.
running-compare = Compare attempts from the same start
running-compare-how = Solved attempts tie. Otherwise, more legal moves is further. Practice and speed do
    not count.
running-team = Team
running-outcome = Solved or blocked
running-moves = Legal moves
running-last-line = Last line on the route
running-alt = An empty table for eight teams: solved or blocked, legal moves, and last line on the route

topic-prepare = Prepare the players’ file
prepare-table = *For one table,* print it once, one-sided, at 100% ({ $sheets }). Add a pencil.
    .text = For one table, give out the players’ text, on a device or in braille.
    .floor = *For one group,* print it once, one-sided ({ $sheets }). Add a pencil.
prepare-first = A first game needs only { $sheets }.
prepare-cut = *Cut* only along the dashed lines ({ $sheets }).
    .tents = *Cut* only along the dashed lines ({ $sheets }), and fold the counters.
prepare-tape = Tape the strips of a long board together by their tabs.
prepare-floor = There is nothing to cut. Follow the plan of the room ({ $sheets }).
prepare-mats = Tape down the mats ({ $sheets }) with masking tape.
prepare-cards = Give each frog a card ({ $sheets }).
prepare-own = Each table needs a row of numbered cells, and counters marked A and B.
    .floor = Mark a numbered place for each frog and one more, one every 70 cm (28 in). Give each frog a
        large A or B to hold.
prepare-class = *For a class,* print a set for each table: five sets for 30 players.
    .text = For a class, each table needs the text and a board of its own.
    .floor = *For a class,* take turns at one row, or print a second set and make two rows.
prepare-spare = Add a spare copy of the log to each set ({ $sheets }).
    .text = For the log, add a brailler, or a helper who takes dictation.
prepare-paper = Add blank paper for their own records.

topic-space = Make space
space-room = The frogs stand behind their places and face the watchers. Keep a lane clear behind them,
    wide enough for a wheelchair. Nobody leaps over anybody.

topic-open = Open
open-with-rules = Lay out the start. Go through the rules sheet, and show one slide and one jump.
    .text = Lay out the start, and let each player feel it. Go through the rules, and guide a hand
        through one slide and one jump.
    .floor = Put up the sheets of the poster side by side. Line up the start, go through the
        poster, and show one step and one walk around.
open-without-rules = Lay out the start and say the goal: the sides swap ends. A goes only to larger
    numbers, B only to smaller ones. Slide into the empty cell, or jump into it over one frog of
    the other side.
    .floor = Line up the start and say the goal: the sides swap ends. A goes only to larger numbers,
        B only to smaller ones. Step into the empty place, or walk into it around one frog of the
        other side.
open-smallest = Start with { $size }, on { $cells } cells.
    .floor = Start with { $size }, on { $cells } places.
open-easier = Beginners may first try 2+2, on five cells that you draw.
    .text = Beginners may first try 2+2, on five cells.
    .floor = Beginners may first try 2+2, on five places.
open-largest = Work up to { $size } only after explaining that the same rules hold.
open-investigation = Hand out the investigation ({ $sheets }) once a team has solved a size.
open-challenges = The challenges ({ $sheets }) are for ages 11 and up.

topic-roles = Pass the roles round
roles-four = One player *says* the move, one *checks* it, one *moves* and one *writes.* Swap after each
    attempt.
    .floor = Any frog may *say* a move. Someone else *checks* it before that frog walks, and one
        person *writes.* Swap after each attempt.
roles-numbers = With 1 to 3 players, double up. With 5 or 6, one reads the row back and one looks for
    other moves.
    .floor = With too few people, a chair can hold a letter.

topic-support = Support a player
support-helper = A player may point or dictate while a helper moves and writes.
    .floor = A player may stay seated, and point or dictate while a helper carries their letter.
support-pieces = Around children, use large paper counters or written letters, not small objects. Help
    with cutting.
    .text = Around children, use large pieces, not small objects.
support-text = For a blind player, the kit maker also gives this kit as text, for speech or braille.

topic-blocked = When a team is blocked
blocked-ways = Let them check that neither side can move. They start again, or practice from an
    earlier row.
hints-one = Give hints only when asked, and one move at a time. The first sheet of this key says how.
    .text = Give hints only when asked, and one move at a time. Part 1 of this key says how.
hints-cards = Cut out the hint cards, and hand over one at a time.
    .text = The last parts of this key have a hint for each row that can still reach the goal.

topic-watchers = Roles for those who watch
watchers-jobs = A *caller* repeats each move aloud, a *referee* checks the frog in the middle, and
    a *writer* keeps the record. The rest advise one frog each, and are the next frogs.

topic-debrief = Talk it over
debrief-stuck = When did you first know that you were stuck? Which move led there? What did you do
    differently next time?
debrief-team = Who could see the whole row? How did you agree on a move? Whose idea was not heard at
    first?

## Routes

routes-name = Routes for { $size }
routes-rescue = *Quick rescue:* take their log, and keep this page out of their sight. Find the last line
    that matches. They restart, or practice from there. If they ask, say the move on that line.
    .text = Quick rescue: go through their rows, and keep this part to yourself. Find the last line that
        matches. They restart, or practice from there. If they ask, say the move on that line.
    .no-log = *Quick rescue:* take their record, and keep this page out of their sight. Find the last
        line that matches. They restart, or practice from there. If they ask, say the move on that line.
routes-verified = Both were replayed through the rules before printing.
    .text = Both were replayed through the rules.
routes-line = Line
routes-row = Their row
routes-say = Say next

count-two = There are two routes, of { $moves } moves each.
count-more = There are { $routes } routes, of { $moves } moves each, so a team off these two may still be
    right: it is lost only if its row has a trap.
opening-heading = If { $side } moves first

move-slide = { $side } slides { $from } to { $to }
    .floor = { $side } steps { $from } to { $to }
move-jump = { $side } jumps { $from } to { $to }
    .floor = { $side } walks around, { $from } to { $to }
move-short = { $side } { $from } to { $to }

standing-solved = solved
standing-lost = lost
standing-blocked = blocked

## Any row. Its three column heads have little room.

any-row-name = Any row of { $size }
any-row-how = Find the empty cell, then the row. Its line is the number of moves from the start.
    .floor = Find the empty place, then the row. Its line is the number of moves from the start.
any-row-row = Row
any-row-line = Line
any-row-next = Next
gap-heading = Cell { $cell } empty
    .floor = Place { $cell } empty
alt-entry = { $row }. Line { $line }: { $say }.

case-dead = *Lost* (moves remain) or *blocked?* The goal is out of reach: go back, as the first sheet says.
    .text = Lost (moves remain) or blocked? The goal is out of reach: go back, as part 1 says.
case-missing = *Not listed?* It is lost or blocked, was miscopied, or came from a foul: see the first sheet.
    .text = Not listed? It is lost or blocked, was miscopied, or came from a foul: go to part 1.
case-wrong-or-missing = *Wrong line, or not listed?* The row was miscopied, or a rule was broken.
case-wrong = *Wrong line?* The row was miscopied, or a rule was broken.

## Hint cards

hint-cards-name = Hint cards for { $size }
    .text = Hints for { $size }
hint-cards-how = Cut along the dashed lines. Hand over only the card that shows the team’s row. If none
    does, the row has a trap or came from a foul: see the first sheet.
    .text = Find the team’s row, and say only its move. If it is not here, the row has a trap or came
        from a foul: go to part 1.
hint-label = { $size } · line { $line }

## Only in plain text

text-players = For the players.
text-host = For the host only. This key gives the puzzle away.
text-rows = A row is told cell by cell, from cell 1. Each cell is A, B or empty.
text-contents = Contents
text-part = Part { $number }: { $name }
text-item = { $name }: { $what }.
text-example = Before: { $before }. After: { $after }.
text-sizes = The sizes are { $list }.
text-line = Line { $line }: { $row }. { $say }.
text-row = The row is then
text-minutes = Minutes { $first } to { $last }. { $what }

feel-row = Take a row of compartments: one line of an ice tray, or two egg boxes end to end. Each
    compartment is a cell. Cover those that you do not need.
feel-pieces = For the frogs, take two kinds of piece that feel different, such as smooth blocks for A and
    soft balls for B.
feel-mark = Mark cell 1 with a bump of tape or a clothes peg, and keep it at your left.
feel-small = Around children, use large pieces, not small objects.
feel-cells = Use { $cells } cells.
prepare-feel = Make a board to feel, as the players’ text says ({ $sheets }).

## Problems with the options. Each is one line, and has a hint that says what to do. On the page it is
## whole sentences that name no flag, and $label is the label of its field.

problem-unknown-option = there is no option "{ $value }"
    .page = { page-unknown-setting }
problem-unknown-option-hint = the options are { $known }
problem-empty = --{ $option } is empty
    .page = Nothing is chosen under “{ $label }”. Choose something there.
problem-empty-hint = give it a value, or leave it out
problem-twice = --{ $option } is given twice, with different values
    .page = The link gives two different values for “{ $label }”. Choose one.
problem-twice-hint = keep only one of them
problem-unknown = "{ $value }" is not a known value for --{ $option }
    .page = The link asks for “{ $value }” under “{ $label }”, and there is no such choice. Choose
        another.
problem-unknown-hint = choose from { $known }
problem-misspelled = "{ $value }" is not a known value for --{ $option }
    .page = { problem-unknown.page }
problem-misspelled-hint = did you mean { $nearest }? Choose from { $known }
problem-size = "{ $value }" is not a size
    .page = “{ $value }” is not a number of frogs. Untick it, and choose from 1 to { $most }.
problem-size-hint = use whole numbers from 1 to { $most }, as in 3, or 2+5 for unequal sides
problem-size-range = size "{ $value }" is out of range
    .page = A side has from 1 to { $most } frogs. Untick “{ $value }”.
problem-size-range-hint = each side has from 1 to { $most } counters
problem-size-spaces = size "{ $value }" is ambiguous: a space could mean a comma or a plus
    .page = “{ $value }” could mean several sizes, or one with unequal sides. Untick it, and choose
        what you meant.
problem-size-spaces-hint = write 2,3 for two sizes, or 2+3 for one size with unequal sides
problem-size-dash = size "{ $value }" is ambiguous: it could mean several sizes, or one
    .page = { problem-size-spaces.page }
problem-size-dash-hint = write { $list } for several sizes, or { $size } for one size with unequal sides
problem-one-size = "{ $value }" is more than one size, and a route has only one
problem-one-size-hint = give one size, such as 3 or 2+5
problem-many-sizes = { $count } sizes are too many: a kit holds up to { $most }
    .page = A kit holds up to { $most } sizes, and { $count } are ticked. Untick some.
problem-many-sizes-hint = leave some out, or make two kits
problem-many-sheets = a file of this kit would have { $count } sheets, and the limit is { $most }
    .page = One file would have { $count } sheets, and the limit is { $most }. Choose fewer or smaller
        sizes, or untick “{ choice-sheets-hint-cards }”.
problem-many-sheets-hint = choose fewer or smaller sizes, or leave out hint-cards
problem-nothing-for-players = --sheets leaves the players nothing, since hint cards and the lesson plan
    go in the host key
    .page = Hint cards and the lesson plan go in the host key, so the players would get nothing. Tick
        another box under “{ $label }”.
problem-nothing-for-players-hint = add rules, boards, log, investigation or challenges
problem-no-lesson = this kit has no file for the projector, since --sheets leaves out the lesson
    .page = Only a kit with a lesson has a file for the projector. Tick “{ choice-sheets-lesson }” under
        “{ $label }”.
problem-no-lesson-hint = add lesson to --sheets, as in rules,boards,log,lesson
problem-text = --{ $option } means nothing in plain text
problem-text-hint = leave out --{ $option }, or choose another --format
problem-traditional = "{ $value }" is Traditional Chinese, and the kit has only Simplified
    .page = The link asks for Traditional Chinese, and the kit has only Simplified. Choose a language
        under “{ $label }”.
problem-traditional-hint = for Simplified Chinese, give --lang zh
problem-cell = "{ $value }" is not a length for --cell
    .page = “{ $value }” is not a length. Under “{ $label }”, type one such as 40 mm, 4 cm or 1.5 in.
problem-cell-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-cell-range = --cell "{ $value }" is out of range
    .page = A cell measures from { $least } to { $most } mm, so “{ $value }” will not do. Type a
        length such as 40 mm, 4 cm or 1.5 in.
problem-cell-range-hint = give a length from { $least } to { $most } mm, such as 40, 4cm or 1.5in
problem-floor = { $choice } does not go with --edition floor, whose mats and cards are whole sheets
    .page = The floor game does not use this: its mats and cards are whole sheets.
problem-floor-hint = leave out { $choice }, or choose another edition
problem-no-boards = { $choice } changes the boards and counters, which --sheets leaves out
    .page = This is used only with “{ choice-sheets-boards }”.
problem-no-boards-hint = leave out { $choice }, or add boards to --sheets
problem-large-print-cell = --cell is too small for --edition large-print, whose cells are { $least } mm
    .page = In large print a cell measures { $least } mm or more. Type a larger length under
        “{ $label }”, or leave it empty.
problem-large-print-cell-hint = give { $least } mm or more, or leave out --cell
problem-large-print-size = --edition large-print goes up to { $most } a side: a longer row does not fit a
    line at 18 pt
    .page = Large print goes up to { $most } frogs a side, since a longer row does not fit a line.
        Untick the larger sizes, or choose “{ choice-edition-table }” under “{ option-edition }”.
problem-large-print-size-hint = choose a smaller --size, or the table edition with a larger --cell
problem-title-long = --title is longer than { $most } characters
    .page = Your title is longer than { $most } characters. Shorten it.
problem-title-long-hint = shorten it
problem-title-control = --title holds the control character { $character }
    .page = Your title holds a tab, a line break or another invisible mark. Type it again by hand.
problem-title-control-hint = type it again on one line, without tabs or invisible marks
problem-title-glyph = --title holds { $character }, which no bundled font has
    .page = The sheets cannot print “{ $glyph }”. Take it out of your title. Latin, Greek, Cyrillic
        and Arabic letters do print, and common Simplified Chinese.
problem-title-glyph-hint = leave it out; Latin, Greek, Cyrillic and Arabic letters print, and common
    Simplified Chinese
problem-title-accents = --title has an accent without a letter, or more than { $most } on one
    .page = Your title has an accent without a letter, or too many on one letter. Take those accents
        out.
problem-title-accents-hint = leave those accents out
problem-title-room = --title has letters too wide or too tall for its place
    .page = Your title does not fit its place. Shorten it.
problem-title-room-hint = shorten it
problem-title-encoding = --title holds a letter that was lost on the way, shown as U+FFFD
    .page = A letter of your title was lost on the way here. Type it again.
problem-title-encoding-hint = type it again, and send it as UTF-8

## The kit maker's page. Stars do nothing here.

# Its first letter says which script the language is written in.
language-name = English
# Other names by which --lang knows it, with a comma and a space between them.
language-other-names = English

page-title = Kit maker
page-lead = Two groups of frogs must swap ends, and nobody goes backwards. A paper puzzle for one team
    of 1 to 6 players.
page-starts = Start from
page-options = More options
page-update = Show these sheets
page-unequal = Unequal sides:
page-unequal-typed = Unequal sides, such as 2+5:
page-add-size = Add
page-needs-script = More options and pictures of the sheets need JavaScript.
page-print = Print the players’ sheets
page-print-advice = A PDF opens. Print it one-sided at 100% (“actual size”), with browser headers and
    footers off.
page-print-key = Print the host key
page-save = Save
page-save-players = Save the players’ sheets
page-save-key = Save the host key
page-key-advice = It gives the puzzle away, so it stays hidden.
page-show-key = Show the key
page-hide-key = Hide the key
page-players = For the players
page-host = For the host only
page-projector = For the projector
page-present = Show full screen
page-save-projector = Save the projector’s file
page-projector-advice = It gives nothing away. Click or use the arrow keys to turn the page.
page-pages = { $count } pages
page-count =
    { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
page-sheet = Preview of sheet { $number } of { $count }: { $name }. The PDF has its text.
page-previous = Previous sheet
page-next = Next sheet
page-close = Close
page-making = Making your sheets…
page-loading = Getting ready for kits of your own…
page-private = Your sheets are made on this device, and your title is sent to nobody.
page-licenses = Licenses
page-not-for-print = This page is only a preview, and would print at the wrong size. Go back to it and
    choose “Print the players’ sheets”.

page-copies = How many copies?
page-people = players in all
page-at-a-table = at each table
page-at-a-row = at each row of mats, watchers included
page-copies-players = the players’ sheets
page-copies-key = the host key, for you

page-text = For a blind player
page-text-about = The same kit as plain text, for a screen reader or braille. It says how to make a board
    to feel.
page-text-players = Save the players’ text
page-text-key = Save the host key as text

page-share = Copy link
page-link = Link to this kit
page-copied = The link is copied. It opens this kit, on this paper and in this language.
page-not-copied = Copy the link from this box. It opens this kit, on this paper and in this language.
page-local = It works only on this computer. To pass the kit on, save the files and send those.

page-nothing = Nothing to print
page-fix = There is nothing to print until this is put right:
page-go-on = Go on without this
page-again = Try again
page-unknown-setting = The link has a setting called “{ $value }”, which the kit maker does not know.
page-plus = In a link, a plus has to be written as %2B.
page-long-address = The link is too long. If your title is very long, shorten it.
page-no-route = There is nothing at this address. Choose a kit on this page.
page-busy = The kit maker is busy. Try again in a moment.
page-failed = These sheets could not be made, which is our fault. Try a shorter title or other
    options.
page-no-answer = The kit maker did not answer, so the preview is out of date. Check that it is still
    running, then try again.
page-no-download = A part of the kit maker could not be downloaded. Check your connection, and try
    again.
page-no-webassembly = This browser cannot make a kit of your own, since it is old or has WebAssembly
    switched off. Try another browser.
page-crash = The kit maker stopped while it made these sheets. This device may lack the memory: try
    fewer or smaller sizes.
page-ready-made = These kits are ready-made, and need none of that:

start-usual = The usual kit
start-usual-about = Three sizes, from easy to hard
start-first = First time
start-first-about = The two easier sizes
start-class = A class
start-class-about = With a lesson plan, projector pages and a math investigation
start-large-print = Large print
start-large-print-about = Large type, and counters to grip
start-floor = Floor game
start-floor-about = People are the frogs

option-size = Frogs on each side
option-size-about = Tick up to six sizes. Each gets its own board.
option-paper = Paper
option-sheets = Sheets
option-sheets-about = Hint cards and the lesson plan go in the host key.
option-edition = Edition
option-counters = Counters
option-cell = Size of a cell
option-cell-about = For toys or blocks of your own: from 25 to 90 mm, such as 40, 4cm or 1.5in.
option-ink = Ink
option-title = Your own title
option-title-about = It heads the rules sheet. Up to 80 characters.
option-lang = Language

choice-paper-a4 = A4
choice-paper-letter = Letter
choice-sheets-rules = Rules
choice-sheets-boards = Boards and counters
choice-sheets-log = Log
choice-sheets-investigation = Investigation
choice-sheets-challenges = Challenges
choice-sheets-lesson = Lesson plan and projector
choice-sheets-hint-cards = Hint cards
choice-edition-table = Table
choice-edition-large-print = Large print
choice-edition-floor = Floor game
choice-counters-flat = Flat
choice-counters-standing = Standing
choice-ink-full = Full
choice-ink-low = Outlines only

## What the kit maker answers to a program, when it has no file to give.

problem-busy = the kit maker is busy
problem-busy-hint = try again in a moment
problem-long-address = the address is longer than { $value } bytes
problem-long-address-hint = shorten it, or start again from the front page
problem-no-route = there is nothing at this address
problem-no-route-hint = start again from the front page
problem-failed = the sheets could not be made: { $value }
problem-failed-hint = try a shorter title or other options, and report this as a bug
plus-hint = in a link, a plus arrives as a space: write it as %2B
