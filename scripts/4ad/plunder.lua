-- A magic item in the foes' treasure gives way to the entry params.instead.
local plunder = {}

function plunder:table_result(result)
  if result.table == "treasure" and result.entry == "a-magic-item" then
    result.entry = self.params.instead
  end
end

return plunder
