-- Winning most of params.events meets the goal of Olympia's quest.
local contest = import("contest")
local games = {}

function games:run()
  local quest, wins = game:quest("blessing-of-olympia"), 0
  for _, event in ipairs(self.params.events) do
    local _, won = contest.hold(event)
    wins = wins + (won and 1 or 0)
  end
  if 2 * wins <= #self.params.events then
    game:say("The olive crown goes to others, this time.")
  elseif quest and quest.step == "games" then
    game:chronicle("The party wins the olive crown.")
    quest:advance()
  end
end

return games
