-- Each blow that wounds also takes one item of food.
local snatch = {}

function snatch:after_defence(blow)
  for _, item in ipairs(blow.hero.gear) do
    if blow.wounded and item:has("food") then
      game:say(string.format("A harpy makes off with %s's %s.", blow.hero.name, item.name:lower()))
      return item:remove()
    end
  end
end

return snatch
