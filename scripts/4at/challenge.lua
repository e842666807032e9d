-- One hero may take a contest. Winning plays params.win, and the loser undergoes params.lose.
-- The chronicle has params.won or params.lost, after the hero's name.
local contest = import("contest")
local challenge = {}

function challenge:run()
  local params = self.params
  local hero, won = contest.hold(params, params.risk)
  local told = won and params.won or not won and params.lost
  if hero and told then
    game:chronicle(hero.name .. " " .. told .. ".")
  end
  if won then
    game:play(params.win)
  elseif hero then
    hero:undergo(params.lose)
  end
end

return challenge
