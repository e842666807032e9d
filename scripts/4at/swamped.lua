-- The party loses all its food.
local swamped = {}

function swamped:run()
  for _, item in ipairs(party.gear) do
    if item:has("food") then
      item:remove()
    end
  end
end

return swamped
