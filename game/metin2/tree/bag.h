// A character's items and Yang.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "game/metin2/core_config.h"
#include "game/pets/host.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

constexpr int kNpcSellDivisor = 5;  // as in CShopManager::Sell, before its tax
constexpr std::int64_t kYangStep = 1000000000;

inline Item describe(CItem& held) {
    Item item;
    item.id = held.GetID();
    item.window = held.GetWindow() == INVENTORY ? 0 : held.GetWindow();
    item.cell = held.GetCell();
    item.vnum = held.GetVnum();
    item.count = held.GetCount();
    const int type = held.GetType();
    item.is_equipment =
        (type == ITEM_WEAPON && held.GetSubType() != WEAPON_ARROW) || type == ITEM_ARMOR || type == belt_type(0);
    if (!item.is_equipment && held.GetSocket(0) >= 0 && held.GetSocket(1) >= 0) {
        item.pet_id = static_cast<PetId>(held.GetSocket(0));
        item.pet_key = static_cast<std::uint32_t>(held.GetSocket(1));
        item.socket2 = static_cast<std::uint32_t>(held.GetSocket(2));
    }
    item.sell_yang = (held.GetFlag() & ITEM_FLAG_COUNT_PER_1GOLD) != 0 ? 0 : held.GetShopBuyPrice() / kNpcSellDivisor;
    item.is_locked = held.isLocked() || held.IsExchanging() || is_bound(held, 0);
    return item;
}

// Every call takes a null character, who holds nothing.
class Bag {
public:
    explicit Bag(std::vector<CellRange> extra_windows) : ranges_(std::move(extra_windows)) {
        CellRange bag;
        bag.window = INVENTORY;
        bag.last = INVENTORY_MAX_NUM - 1;
        ranges_.insert(ranges_.begin(), bag);
    }

    std::vector<LPITEM> stacks(LPCHARACTER owner) const {
        std::vector<LPITEM> found;
        for (const CellRange& range : ranges_) {
            for (unsigned cell = range.first; owner != nullptr && cell <= range.last; ++cell) {
                LPITEM item = owner->GetItem(TItemPos(range.window, static_cast<WORD>(cell)));
                // Ranges that overlap must not show a stack twice.
                if (item != nullptr && range_of(*item) == &range) found.push_back(item);
            }
        }
        return found;
    }

    // Null unless it is in the bag or a listed window.
    LPITEM own(LPCHARACTER owner, LPITEM item) const {
        const bool is_his = item != nullptr && owner != nullptr && item->GetOwner() == owner;
        return is_his && range_of(*item) != nullptr ? item : nullptr;
    }
    LPITEM find(LPCHARACTER owner, ItemId id) const { return own(owner, ITEM_MANAGER::instance().Find(id)); }

    static std::uint32_t free_cells(LPCHARACTER owner) {
        std::uint32_t count = 0;
        for (WORD cell = 0; owner != nullptr && cell < INVENTORY_MAX_NUM; ++cell) {
            if (owner->IsEmptyItemGrid(TItemPos(INVENTORY, cell), 1)) ++count;
        }
        return count;
    }

    // The host's db holds a saved item back for minutes, unless it is told to flush it. An unchanged stack is sent
    // too, since that db may have been restarted and have lost it.
    void save(LPCHARACTER owner, Vnum vnum) const {
        if (!is_host_db_linked()) return;
        for (LPITEM item : stacks(owner)) {
            if (item->GetVnum() != vnum) continue;
            ITEM_MANAGER::instance().DelayedSave(item);
            ITEM_MANAGER::instance().FlushDelayedSave(item);
            const DWORD id = item->GetID();
            db_clientdesc->DBPacket(M2PETS_ITEM_FLUSH, 0, &id, sizeof id);
        }
    }

    // As ITEM_MANAGER::DestroyItem sends it. With an owner, the host's db keeps it in order with the other saves.
    static void save_removal(CharacterId owner, ItemId item) {
        if (!is_host_db_linked() || ITEM_MANAGER::instance().Find(item) != nullptr) return;
        const DWORD ids[] = {item, owner};
        db_clientdesc->DBPacket(M2PETS_ITEM_DESTROY, 0, ids, sizeof ids);
    }

    void take(LPCHARACTER owner, ItemId id, std::uint32_t count) const {
        LPITEM item = find(owner, id);
        if (item == nullptr) return;
        if (count >= item->GetCount()) return ITEM_MANAGER::instance().RemoveItem(item, "M2PETS_TAKE");
        LogManager::instance().ItemLog(owner, item, "M2PETS_TAKE", std::to_string(count).c_str());
        item->SetCount(item->GetCount() - count);
    }

    // The host cuts a count down to its own stack limit, so what fitted is read back.
    void give(LPCHARACTER owner, const Item& given) const {
        std::uint32_t left = given.count;
        for (LPITEM item : stacks(owner)) {
            if (left == 0 || given.pet_id != 0 || !takes_more(*item, given.vnum)) continue;
            const std::uint32_t before = item->GetCount();
            item->SetCount(before + left);
            left -= item->GetCount() - before;
        }
        while (left > 0 && owner != nullptr) {
            LPITEM item = ITEM_MANAGER::instance().CreateItem(given.vnum, left);
            if (item == nullptr) return log_trouble("the host could not create item " + std::to_string(given.vnum));
            left -= std::min<std::uint32_t>(left, std::max<std::uint32_t>(item->GetCount(), 1));
            if (given.pet_id != 0) {
                item->SetSocket(0, static_cast<int>(given.pet_id));
                item->SetSocket(1, static_cast<int>(given.pet_key));
            }
            place(*owner, item);
        }
    }

    // In steps, since a tree with 64-bit Yang may still change it by 32 bits at a time.
    static void change_yang(LPCHARACTER owner, std::int64_t change) {
        while (change != 0 && owner != nullptr) {
            const int step = static_cast<int>(std::max(-kYangStep, std::min(change, kYangStep)));
            owner->PointChange(POINT_GOLD, step);
            change -= step;
        }
    }

    // It changes when an item comes or goes. No item is read for it, so it is cheap enough for every second.
    std::size_t fingerprint(CHARACTER& owner) const {
        std::size_t sum = 0;
        for (const CellRange& range : ranges_) {
            for (unsigned cell = range.first; cell <= range.last; ++cell) {
                sum = sum * 31 + std::hash<LPITEM>()(owner.GetItem(TItemPos(range.window, static_cast<WORD>(cell))));
            }
        }
        return sum;
    }

private:
    const CellRange* range_of(CItem& item) const {
        for (const CellRange& range : ranges_) {
            const bool has_cell = item.GetCell() >= range.first && item.GetCell() <= range.last;
            if (has_cell && item.GetWindow() == range.window) return &range;
        }
        return nullptr;
    }

    static bool takes_more(CItem& item, Vnum vnum) {
        if (item.GetVnum() != vnum || !item.IsStackable() || (item.GetAntiFlag() & ITEM_ANTIFLAG_STACK) != 0) {
            return false;
        }
        const Item seen = describe(item);
        return !seen.is_locked && seen.pet_id == 0;
    }

    // The module has counted free cells, but a tall item from a chest can still find no room, and an add-on can move
    // an item out of sight. The module then undoes the payment, so the item must not stay.
    void place(CHARACTER& owner, LPITEM item) const {
        const int cell = owner.GetEmptyInventory(item->GetSize());
        if (cell >= 0) item->AddToCharacter(&owner, TItemPos(INVENTORY, static_cast<WORD>(cell)));
        if (own(&owner, item) == nullptr) return ITEM_MANAGER::instance().RemoveItem(item, "M2PETS_NO_ROOM");
        LogManager::instance().ItemLog(&owner, item, "M2PETS_GIVE", item->GetName());
    }

    std::vector<CellRange> ranges_;
};

}  // namespace tree
}  // namespace m2pets
