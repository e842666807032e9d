-- Winning most of params.events meets the goal of Olympia's quest.
local contest = import("contest")
local words = import("words")
local games = {}

function games:run()
  local quest, feats = game:quest("blessing-of-olympia"), {}
  for _, event in ipairs(self.params.events) do
    local hero, won = contest.hold(event)
    feats[#feats + 1] = won and hero.name .. " wins " .. event.what or nil
  end
  if 2 * #feats <= #self.params.events then
    game:chronicle(string.format("They win %s of the events at the games, and the olive crown goes to others.", #feats == 0 and "none" or "too few"))
  elseif quest and quest.step == "games" then
    game:chronicle("At the games, " .. words.list(feats) .. ".")
    quest:advance()
  end
end

return games
